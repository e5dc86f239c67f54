import type { JSX } from "preact";
import { Prose, Sheet } from "../../kit/sheet.tsx";
import { useApp } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";
import { LICENCES } from "../texts/addresses.ts";
import { prepare as prepareDialog, useDialogTexts } from "./texts/index.ts";
import type italian from "./texts/information.it.ts";

const TEXTS = import.meta.glob<typeof italian>("./texts/information.*.ts", { import: "default" });

export const prepare = (app: AppState): Promise<unknown> =>
  Promise.all([prepareDialog(app), app.i18n.loadTexts(TEXTS)]);

export default function Information(): JSX.Element {
  const t = useApp().i18n.textsOf(TEXTS);
  /** A `mailto:` or a web address, which the build has checked. */
  const contact: string | undefined = import.meta.env.SITE_CONTACT;
  return (
    <Sheet name="information" title={useDialogTexts().titles.information}>
      <Prose sections={t.sections} />
      <a href={LICENCES} target="_blank">
        {t.licences}
      </a>
      {contact && (
        <section class="prose">
          <h3>{t.contact}</h3>
          <a href={contact} target="_blank" rel="noreferrer">
            {contact.replace(/^mailto:|^https?:\/\/|\/$/g, "")}
          </a>
        </section>
      )}
    </Sheet>
  );
}
