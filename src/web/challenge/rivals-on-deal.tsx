import type { JSX } from "preact";
import type { Setup } from "../../engine/setup.ts";
import { useApp } from "../parts/page.tsx";
import { featOf, textsOf } from "./texts/index.ts";
import "./challenge.css";

export { prepare } from "./texts/index.ts";

/** The results that rivals have sent for a deal, a line each. */
export default function RivalsOnDeal({ setup }: { setup: Setup }): JSX.Element {
  const app = useApp();
  return (
    <>
      {app.rivals.list(setup).map(({ name, performance }) => (
        <small key={name} class="rival-result">
          {" "}
          {textsOf(app).didOnDeal(name, featOf(app, setup.game, performance))}
        </small>
      ))}
    </>
  );
}
