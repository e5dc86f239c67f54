import { describe, expect, it } from "vitest";
import { LAST_DEAL } from "../../cards/deal.ts";
import { findWinnableDeal, PLAY_NODES, PROOF_NODES, solveDeal } from "./grade.ts";
import { FILLS } from "./position.ts";

const GRADES = ["easy", "medium", "hard"] as const;
const TABLES = ["lacune", "buchi"].flatMap((game) =>
  FILLS.filter((fill) => fill !== "montana").map((fill) => [game, fill]),
);

describe.each(TABLES)("%s under %s", (game, fill) => {
  it("finds deals of each grade in turn, whose solutions grow with the grade", () => {
    const found = [];
    while (found.length < 15) found.push(findWinnableDeal(game, fill, (found.at(-1)?.deal ?? 0) + 1));
    let longest = 0;
    for (const grade of GRADES) {
      const graded = found.filter((each) => each.grade === grade);
      expect(graded.length).toBeGreaterThanOrEqual(2);
      expect(findWinnableDeal(game, fill, 1, grade)).toEqual(graded[0]);
      const lengths = graded.map(({ deal }) => solveDeal(game, fill, deal, PLAY_NODES).moves.length);
      expect(Math.min(...lengths)).toBeGreaterThan(longest);
      longest = Math.max(...lengths);
    }
  });

  it("skips only deals without a proof", () => {
    const { deal } = findWinnableDeal(game, fill, 100);
    expect(solveDeal(game, fill, deal, PROOF_NODES).verdict).toBe("winnable");
    for (let skipped = 100; skipped < deal; skipped++) {
      expect(solveDeal(game, fill, skipped, PROOF_NODES).verdict).not.toBe("winnable");
    }
  });
});

it("wraps round after the last deal", () => {
  const deals = GRADES.map((grade) => findWinnableDeal("buchi", "right", LAST_DEAL, grade).deal);
  expect(deals.filter((deal) => deal < 1000).length).toBeGreaterThanOrEqual(2);
});
