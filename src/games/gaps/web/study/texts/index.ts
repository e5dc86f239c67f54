import type italian from "./study.it.ts";

export const STUDY_TEXTS = import.meta.glob<typeof italian>("./study.*.ts", { import: "default" });
