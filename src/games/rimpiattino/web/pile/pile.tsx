import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Card } from "../../../../cards/card.ts";
import { type Place, samePlace } from "../../../../cards/place.ts";
import { type Board, type Cell, TRAY, type TrayShape } from "../../../../engine/board.ts";
import type { Choice } from "../../../../engine/game.ts";
import { useArt } from "../../../../kit/context.ts";
import type { Table } from "../../../../kit/table.ts";
import type { Marks } from "../../../../kit/view.ts";
import { leastTurned, mostTurned, pileOf } from "../../pile.ts";
import { misfit, type RimpiattinoMove, type RimpiattinoState } from "../../rules.ts";
import { choicesOf, type RimpiattinoTable, theCard, whereItGoes, whyRefused } from "../reserve-play.ts";
import { PILE_TEXTS } from "./texts/index.ts";
import "./pile.css";

export const prepare = (table: Table): Promise<unknown> => table.i18n.loadTexts(PILE_TEXTS);

const PILE: Place = { row: TRAY, place: 1 };
const HAND: Place = { row: TRAY, place: 2 };
const KINGS = [3, 4, 5, 6].map((place): Place => ({ row: TRAY, place }));

/** The kings, at half size, lie two by two beside the pile and the hand, or in a line under them. */
const SHAPES: readonly TrayShape[] = [
  [2.85, 1],
  [2, 1.5],
];

/** Milliseconds for which a king stays in hand before it is laid aside. A tap cuts that short. */
const [KING_PAUSE, LAST_KING_PAUSE] = [1200, 2200];

/** What the player has done in a position that is no move: turned the pile's cards, and laid a king aside. */
interface Handling {
  readonly position: RimpiattinoState;
  readonly turned: number;
  readonly isLaid: boolean;
}

/** The reserve played as a pile. Nothing here tells of a card before the player has turned it. */
export async function createPile(table: RimpiattinoTable) {
  await prepare(table);
  const { state, session, selection, autoplay, say } = table;
  const t = computed(() => table.i18n.textsOf(PILE_TEXTS));
  const handled = signal<Handling | null>(null);

  const handling = computed((): Handling => {
    const position = state.value;
    if (autoplay.script.value) return { position, turned: mostTurned(position), isLaid: true };
    if (handled.value?.position === position) return handled.value;
    const { states, undone } = session.value;
    const isLaid = position.faces.includes("right");
    return { position, turned: leastTurned(states[0], position, undone[0] as RimpiattinoMove), isLaid };
  });
  const pile = computed(() => pileOf(state.value, handling.value.turned));
  const held = computed(() => pile.value.held);
  const lastKing = computed((): Card | undefined => pile.value.kings[pile.value.kings.length - 1]);
  const kingInHand = computed(() => (!held.value && !handling.value.isLaid && lastKing.value) || null);
  const areKingsOut = computed(() => pile.value.kings.length === KINGS.length);
  const isOver = computed(() => areKingsOut.value && !kingInHand.value);

  const layKing = (): void => void (handled.value = { ...handling.value, isLaid: true });

  function turnCard(): void {
    if (areKingsOut.value) layKing();
    else handled.value = { position: state.value, turned: handling.value.turned + 1, isLaid: false };
  }

  function board(): Board {
    const { left, kings } = pile.value;
    const cell = (at: Place, card: Card | null, empty: string): Cell =>
      card ? { at, card, look: "plain" } : { at, card: null, look: "gap", caption: empty };
    const laid = kings.filter((king) => king !== kingInHand.value);
    const tray: Cell[] = [
      { at: PILE, card: null, look: left > 0 ? "down" : "gap", caption: t.value.left(left) },
      cell(HAND, held.value ?? kingInHand.value, t.value.emptyHand),
      ...KINGS.map((at, i) => cell(at, laid[i], t.value.notOut)),
    ];
    return {
      rows: table.board.value.rows,
      tray: tray.map((own, i) => ({ ...own, name: t.value.places[i] })),
      trayShapes: SHAPES,
    };
  }

  const choices = computed((): readonly Choice[] => {
    if (isOver.value) return table.choices.value;
    if (!held.value) return [{ from: PILE, to: PILE, move: null, oneTap: "always" }];
    return choicesOf(table, held.value).map((choice) => ({ ...choice, from: HAND }));
  });

  const advice = (card: Card): string => whereItGoes(table, card, selection.hinted.value[1]);

  function tapHolding(card: Card, at: Place): void {
    const own = choices.value;
    const isQuick = samePlace(at, HAND) && own.length === 1 && table.settings.value.quick;
    const chosen = isQuick ? own[0] : own.find(({ to }) => samePlace(to, at));
    if (chosen) table.makeMoves(chosen.move);
    else if (samePlace(at, HAND)) say(() => advice(card));
    else if (at.row === TRAY) say(() => t.value.placeFirst(theCard(table, card)), at);
    else say(() => whyRefused(table, { code: misfit(state.value.heads, card, at)!, card }), at);
  }

  function tap(at: Place): boolean {
    if (isOver.value && at.row !== TRAY) return false;
    selection.select(null);
    if (at.row === TRAY && (at.place > HAND.place || isOver.value))
      say(() => t.value.kingsOut(pile.value.kings.length));
    else if (held.value) tapHolding(held.value, at);
    else if (at.row === TRAY || areKingsOut.value) turnCard();
    else say(() => t.value.turnFirst, at);
    return true;
  }

  function guidance(): string {
    if (held.value) return advice(held.value);
    if (!lastKing.value) return t.value.start;
    return t.value.king(theCard(table, lastKing.value), pile.value.kings.length);
  }

  function mood(): string {
    const { left, kings } = pile.value;
    const pace = autoplay.script.value ? "hurried" : kingInHand.value ? "king" : "";
    return `pile left-${left} kings-${kings.length} ${pace}`;
  }

  /** A card comes to the hand face down, so the styles need the back. */
  function Back(): JSX.Element {
    const { back } = useArt().artworkOf(table.game.value.deck);
    const lend = (own: HTMLElement | null): void =>
      own?.parentElement?.style.setProperty("--back", `url("${back}")`);
    return <span hidden ref={lend} />;
  }

  return {
    held,
    /** The four kings lie in sight. Until then the last chance is a secret, even if the pile holds only kings. */
    isOver,
    isBegun: computed(() => handling.value.turned > 0),
    board,
    choices,
    tap,
    guidance,
    Back,
    heldAt: (): Place | null => held.value && HAND,
    marks: (): Marks => (held.value || areKingsOut.value ? {} : { lit: [PILE] }),
    mood,
    /** An effect. */
    layKingByItself: (): (() => void) | undefined =>
      kingInHand.value
        ? table.clock.after(areKingsOut.value ? LAST_KING_PAUSE : KING_PAUSE, layKing)
        : undefined,
  };
}
