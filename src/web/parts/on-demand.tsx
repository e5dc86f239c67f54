import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Lazy } from "../../kit/table.ts";
import type { AppState } from "../state/app.ts";
import { prepared } from "../state/dialogs.ts";
import { useApp } from "./page.tsx";

/** A component that the first move does not wait for, with its props. The game goes on without it if it never arrives. */
export function OnDemand<Props>({
  load,
  ...props
}: { load: () => Promise<Lazy<FunctionComponent<Props>, AppState>> } & Props): JSX.Element | null {
  const app = useApp();
  const [module, setModule] = useState<{ default: FunctionComponent<Props> } | null>(null);
  useLayoutEffect(() => void prepared(load(), app).then(setModule, () => {}), [load]);
  return module && <module.default {...(props as Props & {})} />;
}
