import { ArrowLeftRight } from "lucide-preact";
import type { JSX } from "preact";
import { useTable } from "../../../../kit/context.ts";
import { type GapsRules, montana } from "../../game.ts";
import { type GapsTable, wordsOf } from "../table.ts";
import { TABLE_TEXTS } from "../texts/index.ts";

const otherRule = ({ fill }: GapsRules): "montana" | "addiction" =>
  fill === "montana" ? "addiction" : "montana";

/** From Montana to Addiction or back, each with its own number of redeals. */
export function switchRule(table: GapsTable): void {
  const fill = otherRule(table.setup.value.options);
  const hasMoved = table.session.value.tryId !== null;
  table.changeSettings({ montanaFill: fill });
  table.navigation.changeRules(montana.settle({ fill }));
  table.say(() => {
    const { switched } = wordsOf(table, TABLE_TEXTS);
    return hasMoved ? `${switched.restarted} ${switched[fill]}` : switched[fill];
  });
}

/** In the header. An endgame has none: it would be another puzzle under another rule. */
export function RuleChip(): JSX.Element | null {
  const table = useTable<GapsTable>();
  const { buttons, fills } = wordsOf(table, TABLE_TEXTS);
  const { game, options, stage } = table.setup.value;
  if (stage) return null;
  if (game !== montana) {
    return (
      <button class="button chip" onClick={() => table.dialogs.open(() => import("./dialog.tsx"))}>
        <small>{buttons.fill}:</small> {fills[options.fill]}
      </button>
    );
  }
  const other = fills[otherRule(options)];
  return (
    <button
      class="button chip"
      aria-label={buttons.switchRule(fills[options.fill], options.redeals, other)}
      onClick={() => switchRule(table)}
    >
      <small>
        {buttons.fill} <ArrowLeftRight aria-hidden="true" />
      </small>{" "}
      {fills[options.fill]}
    </button>
  );
}
