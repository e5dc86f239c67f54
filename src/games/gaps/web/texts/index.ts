import type about from "./about.it.ts";
import type dialogs from "./dialogs.it.ts";
import type table from "./table.it.ts";

export const TABLE_TEXTS = import.meta.glob<typeof table>("./table.*.ts", { import: "default" });

export const DIALOG_TEXTS = import.meta.glob<typeof dialogs>("./dialogs.*.ts", { import: "default" });

export const ABOUT_TEXTS = import.meta.glob<typeof about>("./about.*.ts", { import: "default" });
