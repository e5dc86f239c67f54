import { useSignal } from "@preact/signals";
import { Download, SquarePlus, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { GameError } from "../../cards/error.ts";
import type { Setup } from "../../engine/setup.ts";
import { nameOf } from "../../engine/variant.ts";
import { Button } from "../../kit/button.tsx";
import { usePage } from "../parts/page.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { dealName } from "../../kit/texts/index.ts";
import type { AppState } from "../state/app.ts";
import type italian from "./texts/data.it.ts";
import { prepare as prepareDialogs, useDialogTexts } from "./texts/index.ts";

type DataTexts = typeof italian;

export const DATA_TEXTS = import.meta.glob<DataTexts>("./texts/data.*.ts", { import: "default" });

export const prepare = (app: AppState): Promise<unknown> =>
  Promise.all([prepareDialogs(app), app.i18n.loadTexts(DATA_TEXTS)]);

function download(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function Install(): JSX.Element {
  const { app, persistence } = usePage();
  const t = app.i18n.textsOf(DATA_TEXTS).install;
  const install = persistence.install.value;
  return (
    <section class="prose">
      <h3>{t.title}</h3>
      <p>{t.why}</p>
      {install ? (
        <Button icon={SquarePlus} label={t.button} onClick={install} />
      ) : (
        <>
          <p>{t.steps}</p>
          <p>{t.apart}</p>
          <p>{t.links}</p>
        </>
      )}
    </section>
  );
}

export default function Data(): JSX.Element {
  const { app, store, persistence } = usePage();
  const t = app.i18n.textsOf(DATA_TEXTS);
  const report = useSignal<{ wording: (t: DataTexts) => string; isFault?: boolean } | null>(null);

  async function exportFile(): Promise<void> {
    report.value = null;
    try {
      const { file, isWhole } = await store.exportAll();
      download(file, `rimpiattino-${app.today.value}.json`);
      if (!isWhole) report.value = { wording: ({ partlyExported }) => partlyExported, isFault: true };
    } catch {
      report.value = { wording: ({ notExported }) => notExported, isFault: true };
    }
  }

  async function importFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    report.value = { wording: ({ importing }) => importing };
    try {
      const done = await store.importAll(file);
      const titleOf = (setup: Setup): string => `${nameOf(setup)}, ${dealName(app.i18n.texts.value, setup)}`;
      report.value = {
        wording: ({ imported }) => imported(done, [...new Set(done.kept.map(titleOf))]),
        isFault: Object.values(done.unread).some(Boolean),
      };
    } catch (error) {
      const code = error instanceof GameError ? error.code : "";
      report.value = {
        wording: ({ reasons, refused, noRoom }) => (reasons[code] ? refused(reasons[code]) : noRoom),
        isFault: true,
      };
    }
    // So that the same file can be chosen again.
    input.value = "";
  }

  return (
    <Sheet name="data" title={useDialogTexts().titles.data}>
      <p>{t.intro}</p>
      <Button icon={Download} label={t.export} onClick={exportFile} />
      <label class="button option">
        <Upload aria-hidden="true" />
        {t.import}
        <input
          type="file"
          accept=".json,application/json"
          onChange={({ currentTarget }) => importFile(currentTarget)}
        />
      </label>
      {report.value && (
        <p class={report.value.isFault ? "fault" : ""} role="alert">
          {report.value.wording(t)}
        </p>
      )}
      {!persistence.isInstalled.value && <Install />}
    </Sheet>
  );
}
