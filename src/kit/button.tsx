import { type LucideIcon, X } from "lucide-preact";
import { createContext, type JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { useTable } from "./context.ts";

/** Tells the buttons inside it whether they are still on offer: a press can come before they are drawn again. */
export const StillOffered = createContext((): boolean => true);

interface ButtonProps {
  label: string;
  /** Shown in place of the label where large text leaves little room. */
  short?: string;
  onClick: () => unknown;
  icon?: LucideIcon;
  /** `icon` shows the icon alone; `primary` is the gold one; `hinted` is what a hint points at. */
  class?: string;
  disabled?: boolean;
  /** Looks and is announced as disabled, but takes a press, to say why. */
  barred?: boolean;
  pressed?: boolean;
}

export function Button({
  label,
  short,
  onClick,
  icon: Icon,
  class: look = "",
  disabled,
  barred,
  pressed,
}: ButtonProps): JSX.Element {
  // The same element each time, so that a move does not draw the icons again.
  const icon = useMemo(() => Icon && <Icon aria-hidden="true" />, [Icon]);
  const isOffered = useContext(StillOffered);
  return (
    <button
      type="button"
      class={`button ${look}`}
      style={{ "--letters": label.length }}
      title={look.includes("icon") ? label : undefined}
      data-short={short}
      aria-label={short && label}
      disabled={disabled}
      aria-disabled={barred || undefined}
      aria-pressed={pressed}
      onClick={() => isOffered() && onClick()}
    >
      {icon}
      <span>{label}</span>
    </button>
  );
}

export function CloseButton({ onClick }: Pick<ButtonProps, "onClick">): JSX.Element {
  const { close } = useTable().i18n.texts.value.buttons;
  return <Button class="icon quiet" icon={X} label={close} onClick={onClick} />;
}
