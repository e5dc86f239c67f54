import { type Card, rankOf, suitOf } from "../../../cards/card.ts";
import { type Place, type Placement, samePlace } from "../../../cards/place.ts";
import { cellAt } from "../../../engine/board.ts";
import type { Choice, Refusal } from "../../../engine/game.ts";
import type { Table } from "../../../kit/table.ts";
import type { GameView } from "../../../kit/view.ts";
import type { RimpiattinoMove, RimpiattinoState } from "../rules.ts";
import { TABLE_TEXTS } from "./texts/index.ts";

export type RimpiattinoTable = Table<RimpiattinoState>;

export const cardAt = ({ board }: Table, at: Place): Card => cellAt(board.value, at)!.card!;

export const theCard = ({ i18n, game }: Table, card: Card): string =>
  i18n.texts.value.theCard(game.value.deck, card);

export const choicesOf = ({ choices }: RimpiattinoTable, card: Card): Choice[] =>
  choices.value.filter(({ move }) => (move as Partial<Placement>).card === card);

/** What to do with the card in hand. `advised` is the place that a hint has given it. */
export function whereItGoes(table: RimpiattinoTable, card: Card, advised?: Place): string {
  const { holding } = table.i18n.textsOf(TABLE_TEXTS);
  const the = theCard(table, card);
  const own = choicesOf(table, card);
  if (advised) return holding.place(the, advised);
  if (own.length > 1) return holding.chooseRow(the, own[0].to.place);
  // A player who has turned the marks off likes to count.
  return table.settings.value.marks ? holding.place(the, own[0].to) : holding.unmarked(the);
}

export function whyRefused(table: RimpiattinoTable, { code, card }: Refusal): string {
  const { refusals, cardRefusals } = table.i18n.textsOf(TABLE_TEXTS);
  if (!card) return refusals[code as keyof typeof refusals];
  const refused = { the: theCard(table, card), rank: rankOf(card), suit: suitOf(card) };
  return cardRefusals[code as keyof typeof cardRefusals](refused);
}

/** The part of the view that Rimpiattino and Enigma share: playing cards from the reserve. */
export function reservePlay(table: RimpiattinoTable): GameView {
  const { state, session, selection, autoplay } = table;
  const t = () => table.i18n.textsOf(TABLE_TEXTS);

  return {
    guidance() {
      const held = selection.selected.value;
      if (!held) return t().prompts.play;
      const [from, to] = selection.hinted.value;
      return whereItGoes(table, cardAt(table, held), from && samePlace(from, held) ? to : undefined);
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
    refusal: (refusal) => whyRefused(table, refusal),
    trayName: () => t().reserve,
    trayPlaceName: (place) => `${t().reserve} ${place}`,
    solve: () =>
      table.dialogs.open(async () => {
        const { prepare, RevealedMap } = await import("./result/map.tsx");
        return { prepare, default: RevealedMap };
      }),
  };
}
