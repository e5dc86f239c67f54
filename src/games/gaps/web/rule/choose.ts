import { withOptions } from "../../../../engine/setup.ts";
import type { GapsRules } from "../../game.ts";
import type { Fill } from "../../position.ts";
import { type GapsTable, wordsOf } from "../table.ts";
import { DIALOG_TEXTS, TABLE_TEXTS } from "../texts/index.ts";

export type RuleChanges = Partial<Pick<GapsRules, "fill" | "redeals">>;

/** The rules that win every deal which this one wins. */
const AS_EASY: Readonly<Record<Fill, readonly Fill[]>> = {
  right: ["right", "both"],
  left: ["left", "both", "montana"],
  both: ["both"],
  montana: ["montana"],
  addiction: ["addiction", "montana"],
};

/** Whether the cards on the table may have no solution now, if they had one under `proved`. It asks no solver. */
export function isUnproven({ setup }: GapsTable, proved: Fill): boolean {
  const { level, day, options } = setup.value;
  return !level && !day && !AS_EASY[proved].includes(options.fill);
}

/** The aces that came with a deal suit one rule: they are lifted under another, and come back with it. */
async function changeTable(table: GapsTable, changes: RuleChanges): Promise<void> {
  const { setup, tryId } = table.session.value;
  const { fill = setup.options.fill } = changes;
  if (fill === setup.options.fill) return table.navigation.changeRules(changes);
  const dealt = table.navigation
    .savesOfDeal(setup)
    .find((save) => save.setup.given && (save.setup.options as GapsRules).fill === fill);
  const suits = dealt?.setup.given ?? (setup.level ? null : (setup.options.suits ?? setup.given ?? null));
  if (dealt && tryId === null) await table.navigation.open(withOptions(setup, { ...changes, suits }));
  else table.navigation.changeRules({ ...changes, suits });
}

/** Remembers the choice, brings it to the table, and says there what it did to the game. */
export async function chooseRules(table: GapsTable, changes: RuleChanges, proved: Fill): Promise<void> {
  const { tryId } = table.session.value;
  table.changeSettings(changes);
  await changeTable(table, changes);
  const hasRestarted = tryId !== null && table.session.value.tryId === null;
  const isAtRisk = isUnproven(table, proved);
  if (!hasRestarted && !isAtRisk) return;
  table.say(() => {
    const { restarted } = wordsOf(table, TABLE_TEXTS).switched;
    const { unproven } = wordsOf(table, DIALOG_TEXTS).rule;
    return [hasRestarted && restarted, isAtRisk && unproven].filter(Boolean).join(" ");
  });
}
