import { expect, it } from "vitest";
import { LAST_DEAL } from "../../cards/deal.ts";
import { FILLS } from "./position.ts";
import { findWinnableDeal, PROOF_NODES, solveDeal } from "./winnable.ts";

const TABLES = ["lacune", "buchi"].flatMap((game) => FILLS.map((fill) => [game, fill]));

it.each(TABLES)("in %s under %s, skips only deals without a proof", (game, fill) => {
  const deal = findWinnableDeal(game, fill, 100);
  expect(solveDeal(game, fill, deal, PROOF_NODES).verdict).toBe("winnable");
  for (let skipped = 100; skipped < deal; skipped++) {
    expect(solveDeal(game, fill, skipped, PROOF_NODES).verdict).not.toBe("winnable");
  }
});

it("wraps round after the last deal", () => {
  const [game, fill] = TABLES.find(
    (table) => solveDeal(...table, LAST_DEAL, PROOF_NODES).verdict !== "winnable",
  );
  expect(findWinnableDeal(game, fill, LAST_DEAL)).toBe(findWinnableDeal(game, fill, 1));
});
