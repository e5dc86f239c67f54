import { computed } from "@preact/signals";
import { cardName, suitName } from "../../cards/names.ts";
import type { Place } from "../../cards/place.ts";
import { type Cell, firstPlace, hasSigns, isSign, TRAY } from "../../engine/board.ts";
import { spotId } from "../state/overlay.ts";
import type { AppState } from "../state/app.ts";
import { kindOf, type Pieces } from "./pieces.tsx";
import { forgoMouseEvents } from "./pointer.ts";
import { pieceId } from "./elements.ts";
import "./spot.css";

// The places of the table are kept up to date by hand: a move then touches only those that it changes.

function where({ i18n, views }: AppState, cell: Cell): string {
  const { at } = cell;
  const { names } = i18n.texts.value;
  if (cell.name) return cell.name;
  if (at.row === TRAY) return views.current.value.trayPlaceName(at.place);
  if (at.place > 0) return names.place(at);
  return isSign(cell) ? names.suit(at.row) : names.ace(at.row);
}

function what({ i18n, play }: AppState, cell: Cell): string {
  const { names, language } = i18n.texts.value;
  const { card, look, suit, caption } = cell;
  if (caption) return caption;
  if (card) return cardName(play.game.value.deck, card, language);
  if (!isSign(cell)) return look === "down" ? names.down : names.empty;
  if (!suit) return names.free;
  return (
    suitName(play.game.value.deck, suit, language) + (look === "pencilled" ? `, ${names.pencilled}` : "")
  );
}

/** "Fila 2, posto 6: vuoto, serve il sette di coppe". All that a mark shows is also said. */
function spotName(app: AppState, cell: Cell, marks: readonly string[]): string {
  const t = app.i18n.texts.value;
  const looks: Partial<Record<string, string>> = t.names.looks;
  const ofMarks: Partial<Record<string, string>> = t.names.marks;
  const parts = [
    what(app, cell),
    cell.wants?.length && t.names.wants(cell.wants.map((card) => t.theCard(app.play.game.value.deck, card))),
    ...[cell.look, ...marks].map((name) => ofMarks[name] ?? looks[name]),
  ];
  return `${where(app, cell)}: ${parts.filter(Boolean).join(", ")}`;
}

function setAttribute(element: Element, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

const roleOf = ({ at, card, look, caption }: Cell) =>
  look === "sign" ? "img" : at.row === TRAY && !card && !caption ? "none" : "button";

function elementFor(cell: Cell): HTMLElement {
  const role = roleOf(cell);
  const element = document.createElement(role === "button" ? role : "span");
  element.className = "spot";
  if (role !== "none") element.id = spotId(cell.at);
  if (role === "img") element.setAttribute("role", role);
  if (role === "button") element.addEventListener("touchend", forgoMouseEvents);
  return element;
}

/** A place as it was last drawn. */
interface Spot {
  readonly id: string;
  element: HTMLElement;
  piece?: HTMLElement;
  cell: Cell;
  /** Each after a space. */
  marks?: string;
  isTabStop?: boolean;
  manner?: unknown;
}

/** Returns the function that brings a grid up to date with its cells, which are always those of the same places. */
export function createSpots(app: AppState, pieces: Pieces) {
  const { play, isUpright } = app;
  const grids = new WeakMap<Element, Spot[]>();
  /** When this changes, every place does. */
  const manners = computed(() => [app.i18n.texts.value, isUpright.value]);

  function spotsOf(grid: Element, cells: readonly Cell[]): Spot[] {
    const add = (cell: Cell): Spot => ({
      id: spotId(cell.at),
      element: grid.appendChild(elementFor(cell)),
      cell,
    });
    if (!grids.has(grid)) grids.set(grid, cells.map(add));
    return grids.get(grid)!;
  }

  function areaOf({ row, place }: Place): string {
    const board = app.shown.board.peek();
    const along = place + 1 - firstPlace(board);
    const [down, across] = isUpright.peek() ? [along, row] : [row + Number(hasSigns(board)), along];
    return `${down}/${across}/${down + 1}/${across + 1}`;
  }

  function draw(grid: Element, spot: Spot): void {
    const { element, cell, marks = "", isTabStop } = spot;
    const { at } = cell;
    const role = roleOf(cell);
    if (role === "none") return;
    const looks = (isSign(cell) ? "sign" : cell.look) + marks;
    const isSelected = marks.includes("selected");
    setAttribute(element, "class", `spot ${looks}`);
    setAttribute(element, "aria-label", spotName(app, cell, marks.split(" ")));
    if (role === "button") {
      setAttribute(
        element,
        "aria-pressed",
        isSelected || (at.row === TRAY && !cell.name) ? String(isSelected) : null,
      );
      setAttribute(element, "tabindex", isTabStop ? "0" : "-1");
    }

    const piece = (spot.piece ??= pieces.take(play.game.peek().deck, cell));
    setAttribute(piece, "id", pieceId(at));
    setAttribute(piece, "data-is", looks);
    // A card of the rows lies over its button and not in it, so that a new deal need not lay out any card anew.
    const holder = at.row !== TRAY && piece.classList.contains("card") ? grid : element;
    if (holder === grid) piece.style.gridArea = areaOf(at);
    if (piece.parentNode !== holder) holder.append(piece);
  }

  return function drawSpots(grid: Element, cells: readonly Cell[], cursor: Place): void {
    const [allMarks, manner, cursorId] = [app.overlay.marks.peek(), manners.peek(), spotId(cursor)];
    const changed: Spot[] = [];
    const lifted: HTMLElement[] = [];
    spotsOf(grid, cells).forEach((spot, i) => {
      const cell = cells[i];
      const marks = allMarks.get(spot.id);
      const isTabStop = spot.id === cursorId || cell.at.row === TRAY;
      if (
        cell === spot.cell &&
        marks === spot.marks &&
        isTabStop === spot.isTabStop &&
        manner === spot.manner
      )
        return;
      if (spot.piece && kindOf(cell) !== kindOf(spot.cell)) {
        lifted.push(spot.piece);
        spot.piece.id = "";
        spot.piece = undefined;
      }
      if (roleOf(cell) !== roleOf(spot.cell)) spot.element.replaceWith((spot.element = elementFor(cell)));
      changed.push(Object.assign(spot, { cell, marks, isTabStop, manner }));
    });
    // Only now are all the pieces that have moved free.
    for (const spot of changed) draw(grid, spot);
    for (const piece of lifted) if (!piece.id) piece.remove();
  };
}
