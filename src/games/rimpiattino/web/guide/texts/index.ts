import type italian from "./guide.it.ts";

export const GUIDE_TEXTS = import.meta.glob<typeof italian>("./guide.*.ts", { import: "default" });
