import { useSignal } from "@preact/signals";
import { BookOpen } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../kit/button.tsx";
import { useTable } from "../parts/context.ts";
import { isEmbedded } from "../parts/embedding.ts";
import { LayoutPicture } from "../parts/layout-picture.tsx";
import { Prose, Sheet } from "../../kit/sheet.tsx";
import { rulesAddress } from "../texts/addresses.ts";
import { GameTabs } from "./parts.tsx";
import { useDialogTexts } from "./texts/index.ts";
import "./rules.css";

export { prepareWithAbouts as prepare } from "./texts/index.ts";

export default function Rules(): JSX.Element {
  const table = useTable();
  const t = useDialogTexts();
  const game = useSignal(table.game.peek());
  const { rules, pages, odds } = table.aboutOf(game.value);
  const openOdds = (): Promise<void> =>
    table.openDialog(async () => (await import("./odds.tsx")).oddsDialog(table, game.value));
  return (
    <Sheet name="rules" title={t.titles.rules}>
      <GameTabs game={game} />
      <LayoutPicture game={game.value} />
      <Prose sections={[...rules, t.keys]} />
      <a
        class="button"
        href={rulesAddress(game.value, table.language.value)}
        target={isEmbedded() ? "_blank" : undefined}
      >
        <BookOpen aria-hidden="true" />
        {t.rulesPage}
      </a>
      {odds && <Button label={t.titles.odds} onClick={openOdds} />}
      {pages?.map(({ title, open }) => (
        <Button key={title} label={title} onClick={open} />
      ))}
    </Sheet>
  );
}
