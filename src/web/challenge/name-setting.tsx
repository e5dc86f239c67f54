import type { JSX } from "preact";
import { cleanName } from "../../engine/challenge/name.ts";
import { LONGEST_NAME } from "../../engine/rivals.ts";
import { useApp } from "../parts/page.tsx";
import { textsOf } from "./texts/index.ts";
import "./challenge.css";

export { prepare } from "./texts/index.ts";

/** The name is asked for once, and mended here. */
export default function NameSetting(): JSX.Element {
  const app = useApp();
  return (
    <label class="field player-name">
      {textsOf(app).name.setting}
      <input
        type="text"
        autocomplete="given-name"
        maxLength={LONGEST_NAME}
        defaultValue={app.settings.peek().playerName ?? ""}
        onInput={({ currentTarget }) => app.changeSettings({ playerName: cleanName(currentTarget.value) })}
      />
    </label>
  );
}
