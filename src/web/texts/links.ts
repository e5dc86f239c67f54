import type italian from "./links.it.ts";

export const LINK_TEXTS = import.meta.glob<typeof italian>("./links.*.ts", { import: "default" });
