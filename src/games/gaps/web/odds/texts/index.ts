import type italian from "./odds.it.ts";

export const ODDS_TEXTS = import.meta.glob<typeof italian>("./odds.*.ts", { import: "default" });
