import { X } from "lucide-preact";
import type { JSX } from "preact";
import { NEAPOLITAN } from "../../../../cards/card.ts";
import { suitName } from "../../../../cards/names.ts";
import { ROWS } from "../../../../cards/place.ts";
import { fits } from "../../../../cards/suits.ts";
import { Sign } from "../../../../kit/cards/sign.tsx";
import { useTable } from "../../../../kit/context.ts";
import {
  clashesWithNotes,
  type GridCell,
  isSettled,
  leadsToRing,
  markOf,
  nextNote,
  stillOpen,
} from "../../enigma/notes.ts";
import type { EnigmaTable, Reasoning } from "./reasoning.ts";
import { ENIGMA_TEXTS } from "./texts/index.ts";
import "./grid.css";

interface GridProps {
  reasoning: Reasoning;
  /** The cell that a hint or the tutorial asks for. */
  pointed?: GridCell;
}

/** Why a cell takes no note, if it takes none. */
function obstacleOf({ state, outcome }: EnigmaTable, cell: GridCell): "ended" | "settled" | null {
  if (outcome.value !== "playing") return "ended";
  return isSettled(state.value, cell) ? "settled" : null;
}

export function pressCell(table: EnigmaTable, cell: GridCell): void {
  const obstacle = obstacleOf(table, cell);
  if (obstacle) table.say(() => table.i18n.textsOf(ENIGMA_TEXTS).grid[obstacle]);
  else table.makeMoves(nextNote(table.state.value, cell));
}

function GridButton({ reasoning, pointed, suit, row }: GridProps & GridCell): JSX.Element {
  const table = useTable<EnigmaTable>();
  const { state, i18n } = table;
  const t = i18n.textsOf(ENIGMA_TEXTS).grid;
  const cell = { suit, row };
  const supposed = reasoning.supposed.value;
  const mark = markOf(state.value, cell);
  const found = reasoning.found.value;
  const isRinged = mark !== "crossed" && leadsToRing(found, cell);
  const clashes = mark !== "crossed" && !isRinged && clashesWithNotes(state.value, found, cell);
  const isTaken = mark === "open" && (clashes || supposed[row - 1] !== null || supposed.includes(suit));
  const warning = isRinged ? t.ringed : clashes ? t.clashes : "";
  const isPointed =
    (pointed?.suit === suit && pointed.row === row) || reasoning.ring.value?.heads[row - 1] === suit;
  return (
    <button
      class={["note-cell", mark, isTaken && "taken", isRinged && "ringed", isPointed && "pointed"]
        .filter(Boolean)
        .join(" ")}
      aria-label={t.cell(suitName(NEAPOLITAN, suit, i18n.language.value), row, t.marks[mark], warning)}
      aria-disabled={obstacleOf(table, cell) ? true : undefined}
      onClick={() => pressCell(table, cell)}
    >
      <Sign deck={NEAPOLITAN} suit={suit} />
      {mark === "crossed" && <X aria-hidden="true" />}
    </button>
  );
}

/** A choice may be a mistake, so the count says when it rests on one. */
function waysLeft({ state, i18n }: EnigmaTable, { found, supposed }: Reasoning): string {
  const t = i18n.textsOf(ENIGMA_TEXTS).grid;
  const open = stillOpen(state.value, found.value);
  const chosen = open.filter((suits) => fits(suits, supposed.value));
  return chosen.length < open.length ? t.leftByChoices(chosen.length) : t.left(open.length);
}

/** The notes: a line for each row of the table, and in it the four suits. */
export function Grid(props: GridProps): JSX.Element {
  const table = useTable<EnigmaTable>();
  const t = table.i18n.textsOf(ENIGMA_TEXTS).grid;
  return (
    <div class="notes" role="group" aria-label={t.name}>
      <p>{waysLeft(table, props.reasoning)}</p>
      {ROWS.map((row) => (
        <div key={row}>
          <span aria-hidden="true">
            <span class="word">{t.row} </span>
            {row}
          </span>
          {NEAPOLITAN.suits.map((suit) => (
            <GridButton key={suit} {...props} suit={suit} row={row} />
          ))}
        </div>
      ))}
    </div>
  );
}
