import { useSignal } from "@preact/signals";
import { BookOpen } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";
import { isEmbedded } from "../parts/embedding.ts";
import { LayoutPicture } from "../parts/layout-picture.tsx";
import { Prose, Sheet } from "../../kit/sheet.tsx";
import { rulesAddress } from "../texts/addresses.ts";
import { GameTabs, openOdds } from "./parts.tsx";
import { useDialogTexts } from "./texts/index.ts";
import "./rules.css";

export { prepareWithAbouts as prepare } from "./texts/index.ts";

export default function Rules(): JSX.Element {
  const app = useApp();
  const t = useDialogTexts();
  const game = useSignal(app.play.game.peek());
  const { rules, pages, odds } = app.views.aboutOf(game.value);
  return (
    <Sheet name="rules" title={t.titles.rules}>
      <GameTabs game={game} />
      <LayoutPicture game={game.value} />
      <Prose sections={[...rules, t.keys]} />
      <a
        class="button"
        href={rulesAddress(game.value, app.i18n.language.value)}
        target={isEmbedded() ? "_blank" : undefined}
      >
        <BookOpen aria-hidden="true" />
        {t.rulesPage}
      </a>
      {odds && <Button label={t.titles.odds} onClick={() => openOdds(app, game.value)} />}
      {pages?.map(({ title, open }) => (
        <Button key={title} label={title} onClick={open} />
      ))}
    </Sheet>
  );
}
