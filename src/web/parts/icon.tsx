import { type FunctionComponent, h } from "preact";

interface IconData {
  readonly name: string;
  readonly node: readonly [tag: string, attributes: Record<string, string>][];
}

/** The build puts this in the place of Lucide's own maker of icons, whose options weigh a kilobyte. */
export default function createIcon({ name, node }: IconData): FunctionComponent<{ class?: string }> {
  return (props) => (
    <svg
      viewBox="0 0 24 24"
      aria-hidden="true"
      {...props}
      class={`lucide lucide-${name} ${props.class ?? ""}`}
    >
      {node.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
