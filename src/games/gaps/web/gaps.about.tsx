import type { JSX } from "preact";
import type { Game } from "../../../engine/game.ts";
import type { Table } from "../../../kit/table.ts";
import type { About } from "../../../kit/view.ts";
import type { GapsId } from "../deals.ts";
import { type GapsRules, montana } from "../game.ts";
import { openLadder } from "./endgames/open-ladder.ts";
import { isStageWon, STAGES } from "./endgames/progress.ts";
import { RulePicture, SHOWN_FILLS } from "./rule/picture.tsx";
import { wordsOf } from "./table.ts";
import { ABOUT_TEXTS, TABLE_TEXTS } from "./texts/index.ts";

export const prepare = ({ i18n }: Table): Promise<unknown> => i18n.loadTexts(ABOUT_TEXTS, TABLE_TEXTS);

/** The pictures of the fill rules follow the section that explains them. */
const FILL_SECTION = 2;

export default function about(table: Table, game: Game): About {
  const { id, deck } = game;
  const t = wordsOf(table, ABOUT_TEXTS);
  const { fills } = wordsOf(table, TABLE_TEXTS);
  const isMontana = game === montana;
  const pictured = isMontana ? (["left", "montana"] as const) : SHOWN_FILLS;
  const Picture = (): JSX.Element => (
    <div class="rule-pictures">
      {pictured.map((fill) => (
        <figure key={fill}>
          <RulePicture deck={deck} fill={fill} />
          {!isMontana && <figcaption>{fills[fill]}</figcaption>}
        </figure>
      ))}
    </div>
  );
  const Extra = (): JSX.Element => (
    <button class={`tile wide ${table.setup.value.stage ? "marked" : ""}`} onClick={() => openLadder(table)}>
      <strong>{t.endgames.title}</strong>{" "}
      <small>
        {t.endgames.progress(STAGES.filter((stage) => isStageWon(table, game, stage)).length, STAGES.length)}
      </small>
    </button>
  );
  return {
    blurb: t.blurbs[id as GapsId],
    rules: t.rules[id as GapsId].map((section, index) =>
      index === FILL_SECTION ? { ...section, Picture } : section,
    ),
    typing: isMontana ? t.typing.montana : t.typing.withAces,
    describe: ({ fill }: GapsRules) => fills[fill],
    levels: { ...t.levels, ...(isMontana && t.levelsWithRedeals), Extra },
    odds: async () => (await import("./odds/odds.tsx")).load(table),
    settings: t.settings,
  };
}
