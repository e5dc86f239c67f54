import { useSignal } from "@preact/signals";
import { Download, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { GameError } from "../../cards/error.ts";
import { Button } from "../controls/button.tsx";
import { catchUp } from "../state/table.ts";
import { today } from "../state/today.ts";
import { exportAll, importAll } from "../storage/transfer.ts";
import { formatNumber, texts, type Wording } from "../texts/index.ts";

async function download(): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await exportAll());
  link.download = `rimpiattino-${today.value}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function Data(): JSX.Element {
  const t = texts.value;
  const report = useSignal<{ wording: Wording; isFault: boolean } | null>(null);

  async function upload(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    report.value = null;
    try {
      const { records, saves } = await importAll(file);
      report.value = {
        wording: ({ data }) => data.imported(formatNumber(records.length), formatNumber(saves.length)),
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
    catchUp();
  }

  return (
    <>
      <p>{t.data.intro}</p>
      <Button icon={Download} label={t.data.export} onClick={download} />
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
    </>
  );
}
