import type { Table } from "../../../kit/table.ts";
import type { Step } from "../steps.ts";
import type italian from "./viewer.it.ts";

export const VIEWER_TEXTS = import.meta.glob<typeof italian>("./viewer.*.ts", { import: "default" });

/** "Mossa 3: il sei di coppe", or with `all` "Mossa 3 di 40: il sei di coppe". */
export function nameOfStep({ i18n, game }: Table, { kind, number, card }: Step, all?: number): string {
  const t = i18n.textsOf(VIEWER_TEXTS);
  const when = number === null ? t.before : all ? t.moveOf(number, all) : t.move(number);
  const what = card ? i18n.texts.value.theCard(game.value.deck, card) : kind === "note" ? t.note : t.redeal;
  return `${when}: ${what}`;
}
