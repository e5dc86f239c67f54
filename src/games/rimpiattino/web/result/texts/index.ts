import type italian from "./result.it.ts";

export const RESULT_TEXTS = import.meta.glob<typeof italian>("./result.*.ts", { import: "default" });
