import type italian from "./worksheet.it.ts";

export const WORKSHEET_TEXTS = import.meta.glob<typeof italian>("./worksheet.*.ts", { import: "default" });
