import { type Card, rankOf, suitOf } from "../../../cards/card.ts";
import { type Place, samePlace } from "../../../cards/place.ts";
import { cellAt } from "../../../engine/board.ts";
import type { Table } from "../../../kit/table.ts";
import type { GameView } from "../../../kit/view.ts";
import type { RimpiattinoMove, RimpiattinoState } from "../rules.ts";
import { TABLE_TEXTS } from "./texts/index.ts";

export type RimpiattinoTable = Table<RimpiattinoState>;

export const cardAt = ({ board }: Table, at: Place): Card => cellAt(board.value, at)!.card!;

export const theCard = ({ i18n, game }: Table, card: Card): string =>
  i18n.texts.value.theCard(game.value.deck, card);

/** The part of the view that Rimpiattino and Enigma share: playing cards from the reserve. */
export function reservePlay(table: RimpiattinoTable): GameView {
  const { state, session, selection, choices, autoplay } = table;
  const t = () => table.i18n.textsOf(TABLE_TEXTS);

  return {
    guidance() {
      const held = selection.selected.value;
      if (!held) return t().prompts.play;
      const own = choices.value.filter(({ from }) => samePlace(from, held));
      const the = theCard(table, cardAt(table, held));
      const { holding } = t();
      const advised = selection.hinted.value;
      if (advised.length > 0 && samePlace(advised[0], held)) return holding.place(the, advised[1]);
      if (own.length > 1) return holding.chooseRow(the, own[0].to.place);
      // A player who has turned the marks off likes to count.
      return table.settings.value.marks ? holding.place(the, own[0].to) : holding.unmarked(the);
    },
    lastMove() {
      const { moves, states } = session.value;
      const move = moves[moves.length - 1] as RimpiattinoMove | undefined;
      if (!move || autoplay.script.value) return "";
      if ("turn" in move) return t().turned(theCard(table, cardAt(table, move.turn)));
      if (!("card" in move)) return "";
      const slot = (states[states.length - 2] as RimpiattinoState).reserve.indexOf(move.card);
      return t().turned(theCard(table, state.value.reserve[slot]));
    },
    refusal({ code, card }) {
      const { refusals, cardRefusals } = t();
      if (!card) return refusals[code as keyof typeof refusals];
      const refused = { the: theCard(table, card), rank: rankOf(card), suit: suitOf(card) };
      return cardRefusals[code as keyof typeof cardRefusals](refused);
    },
    trayName: () => t().reserve,
    trayPlaceName: (place) => `${t().reserve} ${place}`,
    solve: () =>
      table.dialogs.open(async () => {
        const { prepare, RevealedMap } = await import("./result/map.tsx");
        return { prepare, default: RevealedMap };
      }),
  };
}
