import type { JSX } from "preact";
import { LEVELS } from "../../engine/level.ts";
import { useApp } from "../parts/page.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { useDialogTexts } from "./texts/index.ts";

export { prepareWithAbouts as prepare } from "./texts/index.ts";

export default function Levels(): JSX.Element {
  const { i18n, play, views, navigation, dialogs } = useApp();
  const t = useDialogTexts().level;
  const { game, level: current = "any", stage } = play.setup.value;
  const { levels } = views.aboutOf(game);
  const Extra = levels?.Extra;
  return (
    <Sheet name="levels" title={t.title}>
      {[...LEVELS, "any" as const].map((level) => (
        <button
          key={level}
          class={`tile wide ${level === current && !stage ? "marked" : ""}`}
          onClick={async () => {
            await navigation.chooseLevel(level);
            dialogs.close();
          }}
        >
          <strong>{i18n.texts.value.levels[level]}</strong> <small>{levels?.[level]}</small>
        </button>
      ))}
      <p class="note">
        {t.note} {levels?.note}
      </p>
      {Extra && <Extra />}
    </Sheet>
  );
}
