import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** A component that the first move does not wait for. The game goes on without it if it never arrives. */
export function OnDemand({
  load,
}: {
  load: () => Promise<{ default: FunctionComponent }>;
}): JSX.Element | null {
  const [module, setModule] = useState<{ default: FunctionComponent } | null>(null);
  useLayoutEffect(() => void load().then(setModule, () => {}), [load]);
  return module && <module.default />;
}
