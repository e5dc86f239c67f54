import type { JSX } from "preact";
import { LEVELS } from "../../engine/level.ts";
import { useTable } from "../parts/context.ts";
import { Sheet } from "../../kit/sheet.tsx";
import { useDialogTexts } from "./texts/index.ts";

export { prepareWithAbouts as prepare } from "./texts/index.ts";

export default function Levels(): JSX.Element {
  const { texts, setup, aboutOf, chooseLevel, closeDialog } = useTable();
  const t = useDialogTexts().level;
  const { game, level: current = "any", stage } = setup.value;
  const { levels } = aboutOf(game);
  const Extra = levels?.Extra;
  return (
    <Sheet name="levels" title={t.title}>
      {[...LEVELS, "any" as const].map((level) => (
        <button
          key={level}
          class={`tile wide ${level === current && !stage ? "marked" : ""}`}
          onClick={async () => {
            await chooseLevel(level);
            closeDialog();
          }}
        >
          <strong>{texts.value.levels[level]}</strong> <small>{levels?.[level]}</small>
        </button>
      ))}
      <p class="note">
        {t.note} {levels?.note}
      </p>
      {Extra && <Extra />}
    </Sheet>
  );
}
