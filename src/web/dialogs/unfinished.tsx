import type { JSX } from "preact";
import { cardMovesOf, isLeft, isUnfinished, type Save } from "../../engine/session.ts";
import { setupKey } from "../../engine/setup.ts";
import { useApp } from "../parts/page.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { dealName } from "../../kit/texts/index.ts";
import { useDialogTexts } from "./texts/index.ts";

export { prepareWithAbouts as prepare } from "./texts/index.ts";

function Entry({ save }: { save: Save }): JSX.Element {
  const { i18n, views, navigation, dialogs } = useApp();
  const t = useDialogTexts().unfinished;
  const { setup } = save;
  const details = [
    save.tryId ? t.moves(cardMovesOf(save).length) : t.notes,
    setup.level && i18n.texts.value.levels[setup.level],
    views.aboutOf(setup.game).describe?.(setup.options),
    i18n.texts.value.moment(save.playedAt || save.storedSeq),
  ];
  return (
    <button
      class="tile wide"
      onClick={async () => {
        await navigation.open(setup);
        dialogs.close();
      }}
    >
      <strong>
        {setup.game.name}, {dealName(i18n.texts.value, setup)}
      </strong>{" "}
      <small>{details.filter(Boolean).join(" · ")}</small>{" "}
      {isLeft(save) && (
        <small class="fault">{navigation.canRejoin(save) ? t.lostUnlessResumed : t.lost}</small>
      )}
    </button>
  );
}

export default function Unfinished(): JSX.Element {
  const t = useDialogTexts();
  const saves = useApp()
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
