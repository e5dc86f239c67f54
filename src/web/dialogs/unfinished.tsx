import type { JSX } from "preact";
import { cardMovesOf, isLeft, isUnfinished, type Save } from "../../engine/session.ts";
import { setupKey } from "../../engine/setup.ts";
import { useTable } from "../parts/context.ts";
import { Sheet } from "../../kit/sheet.tsx";
import { dealName } from "../../kit/texts/index.ts";
import { useDialogTexts } from "./texts/index.ts";

export { prepareWithAbouts as prepare } from "./texts/index.ts";

function Entry({ save }: { save: Save }): JSX.Element {
  const { texts, aboutOf, canRejoin, open, closeDialog } = useTable();
  const t = useDialogTexts().unfinished;
  const { setup } = save;
  const details = [
    save.tryId ? t.moves(cardMovesOf(save).length) : t.notes,
    setup.level && texts.value.levels[setup.level],
    aboutOf(setup.game).describe?.(setup.options),
    texts.value.moment(save.played || save.updated),
  ];
  return (
    <button
      class="tile wide"
      onClick={async () => {
        await open(setup);
        closeDialog();
      }}
    >
      <strong>
        {setup.game.name}, {dealName(texts.value, setup)}
      </strong>{" "}
      <small>{details.filter(Boolean).join(" · ")}</small>{" "}
      {isLeft(save) && <small class="fault">{canRejoin(save) ? t.lostUnlessResumed : t.lost}</small>}
    </button>
  );
}

export default function Unfinished(): JSX.Element {
  const t = useDialogTexts();
  const saves = useTable()
    .store.listSaves()
    .filter((save) => isUnfinished(save) || (isLeft(save) && !save.setup.stage));
  return (
    <Sheet name="unfinished" title={t.titles.unfinished}>
      {saves.length === 0 && <p class="note">{t.unfinished.none}</p>}
      {saves.map((save) => (
        <Entry key={setupKey(save.setup)} save={save} />
      ))}
    </Sheet>
  );
}
