import { computed } from "@preact/signals";
import { CircleHelp, FastForward, LayoutGrid, Sparkles } from "lucide-preact";
import type { JSX } from "preact";
import { rankOf, suitOf } from "../../../cards/card.ts";
import { sameMove } from "../../../cards/move.ts";
import { suitName } from "../../../cards/notation/names.ts";
import { type Place, placeAt, samePlace } from "../../../cards/place.ts";
import { cellAt, cellsOf } from "../../../engine/board.ts";
import { Button } from "../../../web/parts/button.tsx";
import type { Table } from "../../../web/state/table.ts";
import type { GameView, Lesson, Scope } from "../../../web/state/view.ts";
import { boardOf } from "../board.ts";
import { knownHeads, losingRings, rowHint } from "../insight.ts";
import { phaseOf, type RimpiattinoMove, type RimpiattinoState, WIDTH } from "../rules.ts";
import { TABLE_TEXTS } from "./texts/index.ts";
import "./table.css";

export const prepare = (table: Table): Promise<unknown> => table.loadTexts(TABLE_TEXTS);

export default function createView(
  table: Table<RimpiattinoState, RimpiattinoMove>,
  scope: Scope,
  isFaceUp = false,
): GameView {
  const { state, board, choices, session, selected, outcome, autoplay, say } = table;
  const { deck } = table.game.peek();
  const t = computed(() => table.textsOf(TABLE_TEXTS));
  const phase = computed(() => phaseOf(state.value));
  const theCardAt = (at: Place): string => table.texts.value.theCard(deck, cellAt(board.value, at)!.card!);
  const showsRings = scope.passing(false);
  const rings = computed(() => (showsRings.value ? losingRings(state.value) : null));

  function guidance(): string {
    if (rings.value) return t.value.results.rings(rings.value.rings.flat().length, rings.value.rings.length);
    if (phase.value === "won") return "";
    if (phase.value === "lost")
      return t.value.results.outOfPlace(
        theCardAt(cellsOf(board.value).find(({ look }) => look === "wrong")!.at),
      );
    const held = selected.value;
    if (!held) return t.value.prompts[phase.value === "playing" ? "play" : phase.value];
    const own = choices.value.filter(({ from }) => samePlace(from, held));
    return own.length > 1
      ? t.value.holding.chooseRow(theCardAt(held), own[0].to.place)
      : t.value.holding.place(theCardAt(held));
  }

  function lesson(): Lesson | null {
    const named = (id: keyof typeof t.value.lessons, pointsAt: Lesson["pointsAt"] = "tray"): Lesson => ({
      id,
      text: t.value.lessons[id],
      pointsAt,
    });
    const made = session.value.moves.length;
    if (phase.value !== "playing") return null;
    if (selected.value) return made === 0 ? named("place", "rows") : null;
    if (made === 0) return isFaceUp ? named("enigma", "rows") : named("take");
    if (isFaceUp) return null;
    if (made > 1 && board.value.tray.some(({ look }) => look === "spent")) return named("king");
    return made === 1 ? named("chain") : null;
  }

  function lastMove(): string {
    const { moves, states } = session.value;
    const move = moves[moves.length - 1] as RimpiattinoMove | undefined;
    if (move && "turn" in move) return t.value.turned(theCardAt(move.turn));
    if (!move || !("card" in move)) return "";
    const slot = (states[states.length - 2] as RimpiattinoState).reserve.indexOf(move.card);
    return t.value.turned(theCardAt(board.value.tray[slot].at));
  }

  function giveHint(): void {
    const held = selected.value && cellAt(board.value, selected.value)!.card;
    const hint = rowHint(table.setup.value.layout, state.value, held, isFaceUp);
    if (!hint) return;
    table.markHelped();
    if (hint.kind === "hopeless")
      return say(() => (isFaceUp ? t.value.hints.noRowInSight : t.value.hints.noRow));
    const { move, kind } = hint;
    const { from, to } = choices.value.find((choice) => sameMove(choice.move, move))!;
    table.hinted.value = [from, to];
    const { hints } = t.value;
    say(() =>
      hints[kind === "forced" ? "forced" : isFaceUp ? "proven" : "peeked"](hints.move(theCardAt(from), move)),
    );
  }

  const finish = (): void =>
    autoplay.run({
      name: "finish",
      next: () => phase.value === "playing" && choices.value[0].move,
      pause: () => 200,
    });

  /** Turns the cards in reading order, slower as they run out. */
  const takeLastChance = (): void =>
    autoplay.run({
      name: "last-chance",
      next: () => choices.value[0]?.move,
      pause: () => 140 + 760 / choices.value.length,
    });

  const openMap = (): unknown => table.openDialog(() => import("./map.tsx"));

  function Offers(): JSX.Element {
    const { buttons } = t.value;
    const isLost = outcome.value === "lost";
    return (
      <>
        {phase.value === "playing" &&
          !session.value.previous &&
          !knownHeads(state.value.heads).includes(null) && (
            <Button icon={FastForward} label={buttons.finish} onClick={finish} />
          )}
        {phase.value === "last-chance" && (
          <Button class="primary" icon={Sparkles} label={buttons.lastChance} onClick={takeLastChance} />
        )}
        {isLost && (
          <Button
            icon={CircleHelp}
            label={buttons.why}
            pressed={showsRings.value}
            onClick={() => (showsRings.value = !showsRings.value)}
          />
        )}
        {outcome.value !== "playing" && (
          <Button class={isLost ? "primary" : ""} icon={LayoutGrid} label={buttons.map} onClick={openMap} />
        )}
      </>
    );
  }

  return {
    guidance,
    lesson,
    lastMove,
    refusal({ code, card }) {
      const { refusals, cardRefusals } = t.value;
      if (!card) return refusals[code as keyof typeof refusals];
      const { theCard, language } = table.texts.value;
      const culprit = {
        the: theCard(deck, card),
        rank: rankOf(card),
        suit: suitName(deck, suitOf(card), language),
      };
      return cardRefusals[code as keyof typeof cardRefusals](culprit);
    },
    whyNoUndo: () =>
      t.value.noUndo[
        state.value.faces.some((face) => face === "right") || outcome.value !== "playing" ? "ended" : "choice"
      ],
    trayName: () => t.value.reserve,
    trayPlaceName: (place) => `${t.value.reserve} ${place}`,
    board: () => rings.value && boardOf({ ...state.value, heads: rings.value.heads }, true),
    paths: () =>
      rings.value?.rings.map((ring) => [...ring, ring[0]].map((index) => placeAt(index, WIDTH))) ?? [],
    mood: () => (rings.value ? "focus" : phase.value),
    hint: () => (phase.value === "playing" ? giveHint : null),
    solve: () => table.openDialog(async () => ({ default: (await import("./map.tsx")).RevealedMap })),
    Offers,
  };
}
