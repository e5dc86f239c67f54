import type { JSX } from "preact";
import { isCardMove, isLeft, isUnfinished } from "../../play/session.ts";
import { isGaps, setupKey } from "../../play/setup.ts";
import { closeDialog } from "../state/address.ts";
import { open } from "../state/opening.ts";
import { listSaves } from "../storage/saves.ts";
import { dealName, texts } from "../texts/index.ts";

export function Unfinished(): JSX.Element {
  const t = texts.value;
  const saves = listSaves().filter((save) => isUnfinished(save) || isLeft(save));
  if (saves.length === 0) return <p class="note">{t.unfinished.none}</p>;
  return (
    <>
      {saves.map(({ setup, moves, played }) => (
        <button
          key={setupKey(setup)}
          class="tile wide"
          onClick={() => {
            open(setup);
            closeDialog();
          }}
        >
          <strong>
            {t.games[setup.game]}, {dealName(setup)}
          </strong>{" "}
          <small>
            {[
              t.unfinished.moves(moves.filter(isCardMove).length),
              isGaps(setup.game) ? t.fills[setup.options.fill] : setup.options.suits && t.unfinished.setSuits,
              new Date(played).toLocaleString(t.locale, { dateStyle: "medium", timeStyle: "short" }),
            ]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </button>
      ))}
    </>
  );
}
