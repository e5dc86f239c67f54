import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../parts/button.tsx";
import { useTable } from "../parts/context.ts";
import { LayoutPicture } from "../parts/layout-picture.tsx";
import { Prose, Sheet } from "../parts/sheet.tsx";
import { GameTabs } from "./parts.tsx";
import { useDialogTexts } from "./texts/index.ts";

export { prepareWithAbouts as prepare } from "./texts/index.ts";

export default function Rules(): JSX.Element {
  const table = useTable();
  const t = useDialogTexts();
  const game = useSignal(table.game.peek());
  const { rules, pages } = table.aboutOf(game.value);
  return (
    <Sheet name="rules" title={t.titles.rules}>
      <GameTabs game={game} />
      <LayoutPicture game={game.value} />
      <Prose sections={[...rules, t.keys]} />
      {pages?.map(({ title, open }) => (
        <Button key={title} label={title} onClick={open} />
      ))}
    </Sheet>
  );
}
