import type { JSX } from "preact";
import { pastOf } from "../../engine/history.ts";
import { cardMovesOf, isLeft, isUnfinished, type Save } from "../../engine/session.ts";
import { setupKey } from "../../engine/setup.ts";
import { nameOf } from "../../engine/variant.ts";
import { useApp } from "../parts/page.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { dealName } from "../../kit/texts/index.ts";
import { useDialogTexts } from "./texts/index.ts";

export { prepareWithAbouts as prepare } from "./texts/index.ts";

const isFinished = ({ result }: Save): boolean => result === "won" || result === "lost";

function Entry({ save }: { save: Save }): JSX.Element {
  const { i18n, views, navigation, dialogs, store } = useApp();
  const t = useDialogTexts().unfinished;
  const { setup } = save;
  const score = isFinished(save)
    ? pastOf(store.loadHistory(setup)).tries.find(({ id }) => id === save.tryId)?.score
    : undefined;
  const details = [
    isFinished(save)
      ? t.result(save.result === "won")
      : save.tryId
        ? t.moves(cardMovesOf(save).length)
        : t.notes,
    score !== undefined && t.score(score, setup.game.fullScore),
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
        {nameOf(setup)}, {dealName(i18n.texts.value, setup)}
      </strong>{" "}
      <small>{details.filter((detail) => detail && detail !== nameOf(setup)).join(" · ")}</small>{" "}
      {isLeft(save) && (
        <small class="fault">{navigation.canRejoin(save) ? t.lostUnlessResumed : t.lost}</small>
      )}
    </button>
  );
}

export default function Unfinished(): JSX.Element {
  const t = useDialogTexts();
  const saves = useApp().store.listSaves();
  const open = saves.filter((save) => isUnfinished(save) || (isLeft(save) && !save.setup.stage));
  const finished = saves
    .filter((save) => isFinished(save) && !save.setup.stage)
    .sort((a, b) => b.playedSeq - a.playedSeq);
  const entryOf = (save: Save): JSX.Element => <Entry key={setupKey(save.setup)} save={save} />;
  return (
    <Sheet name="unfinished" title={t.titles.unfinished}>
      <h3>{t.unfinished.open}</h3>
      {open.length === 0 && <p class="note">{t.unfinished.none}</p>}
      {open.map(entryOf)}
      {finished.length > 0 && <h3>{t.unfinished.finished}</h3>}
      {finished.map(entryOf)}
    </Sheet>
  );
}
