import type { Game } from "../../../engine/game.ts";
import { type Setup, stageSetup } from "../../../engine/setup.ts";
import { Button } from "../../../kit/button.tsx";
import type { Table } from "../../../kit/table.ts";
import type { About } from "../../../kit/view.ts";
import aboutRimpiattino from "./rimpiattino.about.tsx";
import { withRingPicture } from "./ring-picture.tsx";
import { ABOUT_TEXTS } from "./texts/index.ts";

export { prepare } from "./rimpiattino.about.tsx";

export default function about(table: Table, game: Game): About {
  const t = table.i18n.textsOf(ABOUT_TEXTS);
  const { typing, describe } = aboutRimpiattino(table);

  /** Always from its first step, whatever was left there. */
  async function learn(): Promise<void> {
    const isOpen = await table.navigation.open(stageSetup(game, 1) as Promise<Setup>);
    if (isOpen) table.navigation.startAfresh();
    table.dialogs.close();
  }

  const pages = [
    { title: t.firstPuzzle, open: learn },
    { title: t.worksheet, open: () => table.dialogs.open(() => import("./worksheet/dialog.tsx")) },
  ];
  const Extra = () => pages.map(({ title, open }) => <Button key={title} label={title} onClick={open} />);

  return {
    blurb: t.blurbs.enigma,
    rules: withRingPicture(t.rules.enigma, 0),
    typing,
    describe,
    levels: { ...t.levels, Extra },
    pages,
  };
}
