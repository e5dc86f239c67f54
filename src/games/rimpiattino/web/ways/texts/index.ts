import type ways from "./ways.it.ts";

export const WAYS_TEXTS = import.meta.glob<typeof ways>("./ways.*.ts", { import: "default" });
