import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { FILLS } from "../../games/gaps/position.ts";
import { deckOf, isGaps } from "../../play/setup.ts";
import { setup } from "../state/table.ts";
import { texts } from "../texts/index.ts";
import { FillPicture } from "./fill-picture.tsx";
import { LayoutPicture } from "./layout-picture.tsx";
import { GameTabs, Prose } from "./parts.tsx";

/** The pictures of the fill rules follow the section that explains them. */
const SECTIONS_BEFORE_PICTURES = 3;

export function Rules(): JSX.Element {
  const t = texts.value;
  const game = useSignal(setup.peek().game);
  const sections = [...t.rules[game.value], t.keys];
  return (
    <>
      <GameTabs value={game.value} onChange={(chosen) => (game.value = chosen)} />
      <LayoutPicture game={game.value} />
      <Prose sections={sections.slice(0, SECTIONS_BEFORE_PICTURES)} />
      {isGaps(game.value) && (
        <div class="fill-pictures">
          {FILLS.map((fill) => (
            <figure key={fill}>
              <FillPicture deck={deckOf(game.value)} fill={fill} />
              <figcaption>{t.fills[fill]}</figcaption>
            </figure>
          ))}
        </div>
      )}
      <Prose sections={sections.slice(SECTIONS_BEFORE_PICTURES)} />
    </>
  );
}
