import { useSignal } from "@preact/signals";
import { Download, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { GameError } from "../../cards/error.ts";
import { Button } from "../parts/button.tsx";
import { type Page, usePage } from "../parts/context.ts";
import { Sheet } from "../parts/sheet.tsx";
import { type DialogTexts, useDialogTexts } from "./texts/index.ts";

export { prepare } from "./texts/index.ts";

async function download({ table, store }: Page): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await store.exportAll());
  link.download = `rimpiattino-${table.today.value}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export default function Data(): JSX.Element {
  const page = usePage();
  const t = useDialogTexts();
  const { number } = page.table.texts.value;
  const report = useSignal<{ wording: (t: DialogTexts) => string; isFault: boolean } | null>(null);

  async function upload(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    report.value = null;
    try {
      const { records, games } = await page.store.importAll(file);
      report.value = {
        wording: ({ data }) => data.imported(number(records), number(games)),
        isFault: false,
      };
    } catch (error) {
      const code = error instanceof GameError ? error.code : "";
      report.value = {
        wording: ({ data }) => (data.reasons[code] ? data.refused(data.reasons[code]) : data.noRoom),
        isFault: true,
      };
    }
    // So that the same file can be chosen again.
    input.value = "";
  }

  return (
    <Sheet name="data" title={t.titles.data}>
      <p>{t.data.intro}</p>
      <Button icon={Download} label={t.data.export} onClick={() => download(page)} />
      <label class="button option">
        <Upload aria-hidden="true" />
        {t.data.import}
        <input
          type="file"
          accept=".json,application/json"
          onChange={({ currentTarget }) => upload(currentTarget)}
        />
      </label>
      {report.value && (
        <p class={report.value.isFault ? "fault" : ""} role="alert">
          {report.value.wording(t)}
        </p>
      )}
    </Sheet>
  );
}
