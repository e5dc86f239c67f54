import type italian from "./enigma.it.ts";

export const ENIGMA_TEXTS = import.meta.glob<typeof italian>("./enigma.*.ts", { import: "default" });
