import type pile from "./pile.it.ts";

export const PILE_TEXTS = import.meta.glob<typeof pile>("./pile.*.ts", { import: "default" });
