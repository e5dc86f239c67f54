import {
  BookOpen,
  ChartColumn,
  Copy,
  Hourglass,
  Info,
  Link,
  PencilLine,
  Settings,
  Share2,
} from "lucide-preact";
import type { JSX } from "preact";
import { nameOf } from "../../engine/variant.ts";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";
import { SharePosition } from "../parts/share-position.tsx";
import { copyLink, shareDeal } from "../parts/share.ts";
import { Sheet } from "../../kit/sheet.tsx";
import { dealName } from "../../kit/texts/index.ts";
import { useDialogTexts } from "./texts/index.ts";

export { prepare } from "./texts/index.ts";

const ENTRIES = [
  ["rules", BookOpen, () => import("./rules.tsx")],
  ["unfinished", Hourglass, () => import("./unfinished.tsx")],
  ["openLink", Link, () => import("./open-link.tsx")],
  ["statistics", ChartColumn, () => import("./statistics.tsx")],
  ["settings", Settings, () => import("./settings.tsx")],
] as const;

/** Few people need these. */
const AT_THE_FOOT = [
  ["information", Info, () => import("./information.tsx")],
  ["ownDeal", PencilLine, () => import("./own-deal.tsx")],
] as const;

export default function Menu(): JSX.Element {
  const app = useApp();
  const { titles } = useDialogTexts();
  const t = app.i18n.texts.value;
  const setup = app.play.setup.value;
  const entry = ([name, icon, load]: (typeof ENTRIES | typeof AT_THE_FOOT)[number]): JSX.Element => (
    <Button
      key={name}
      class="quiet"
      icon={icon}
      label={titles[name]}
      onClick={() => app.dialogs.open(load)}
    />
  );

  return (
    <Sheet name="menu" title={titles.menu}>
      <div class="entries">{ENTRIES.map(entry)}</div>
      <div class="on-table">
        <p class="note">
          {nameOf(setup)}, {dealName(t, setup)}
        </p>
        {app.play.outcome.value === "playing" && (
          <div class="row">
            <Button icon={Share2} label={t.buttons.share} onClick={() => shareDeal(app)} />
            <Button
              class="icon"
              icon={Copy}
              label={t.buttons.copy}
              onClick={() => shareDeal(app, copyLink)}
            />
          </div>
        )}
      </div>
      {app.play.session.value.tryId && <SharePosition />}
      <div class="menu-foot">{AT_THE_FOOT.map(entry)}</div>
    </Sheet>
  );
}
