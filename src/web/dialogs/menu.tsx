import { BookOpen, ChartColumn, Hourglass, PencilLine, Settings, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../kit/button.tsx";
import { useTable } from "../parts/context.ts";
import { share } from "../parts/share.ts";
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
  const table = useTable();
  const { titles } = useDialogTexts();
  const t = table.texts.value;
  const setup = table.setup.value;

  function shareAndClose(): void {
    void share(table);
    table.closeDialog();
  }

  return (
    <Sheet name="menu" title={titles.menu}>
      <div class="entries">
        {ENTRIES.map(([name, icon, load]) => (
          <Button
            key={name}
            class="quiet"
            icon={icon}
            label={titles[name]}
            onClick={() => table.openDialog(load)}
          />
        ))}
      </div>
      <div class="on-table">
        <p class="note">
          {setup.game.name}, {dealName(t, setup)}
        </p>
        <Button icon={Share2} label={t.buttons.share} onClick={shareAndClose} />
      </div>
    </Sheet>
  );
}
