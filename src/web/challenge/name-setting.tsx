import type { JSX } from "preact";
import { LONGEST_NAME } from "../../engine/challenge/player.ts";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";
import { isStandingIn, playAs, rename, selfOf } from "./self.ts";
import { textsOf } from "./texts/index.ts";
import "./challenge.css";

export { prepare } from "./texts/index.ts";

/** The name is asked for once, and mended here. */
export default function NameSetting(): JSX.Element {
  const app = useApp();
  const t = textsOf(app);
  const { id, name } = selfOf(app);
  return (
    <>
      <label class="field player-name">
        {t.nameSetting}
        <input
          key={id}
          type="text"
          autocomplete="given-name"
          maxLength={LONGEST_NAME}
          defaultValue={name}
          onInput={({ currentTarget }) => rename(app, currentTarget.value)}
        />
      </label>
      {isStandingIn(app) && <Button class="quiet" label={t.buttons.notMe} onClick={() => playAs(app)} />}
    </>
  );
}
