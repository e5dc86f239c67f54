import { BookOpen, ChartColumn, Hourglass, PencilLine, Settings, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { nameOf } from "../../engine/variant.ts";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";
import { SharePosition } from "../parts/share-position.tsx";
import { shareDeal } from "../parts/share.ts";
import { Sheet } from "../../kit/sheet.tsx";
import { dealName } from "../../kit/texts/index.ts";
import { useDialogTexts } from "./texts/index.ts";

export { prepare } from "./texts/index.ts";

const ENTRIES = [
  ["rules", BookOpen, () => import("./rules.tsx")],
  ["unfinished", Hourglass, () => import("./unfinished.tsx")],
  ["statistics", ChartColumn, () => import("./statistics.tsx")],
  ["ownDeal", PencilLine, () => import("./own-deal.tsx")],
  ["settings", Settings, () => import("./settings.tsx")],
] as const;

export default function Menu(): JSX.Element {
  const app = useApp();
  const { titles } = useDialogTexts();
  const t = app.i18n.texts.value;
  const setup = app.play.setup.value;

  return (
    <Sheet name="menu" title={titles.menu}>
      <div class="entries">
        {ENTRIES.map(([name, icon, load]) => (
          <Button
            key={name}
            class="quiet"
            icon={icon}
            label={titles[name]}
            onClick={() => app.dialogs.open(load)}
          />
        ))}
      </div>
      <div class="on-table">
        <p class="note">
          {nameOf(setup)}, {dealName(t, setup)}
        </p>
        {app.play.outcome.value === "playing" && (
          <Button icon={Share2} label={t.buttons.share} onClick={() => shareDeal(app)} />
        )}
      </div>
      {app.play.session.value.tryId && <SharePosition />}
    </Sheet>
  );
}
