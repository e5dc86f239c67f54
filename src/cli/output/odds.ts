import { isGaps } from "../../play/setup.ts";
import { dealAfter, type Odds, type Survey } from "../../library/odds.ts";
import { counted, faint, grouped, strong, titleOf } from "./style.ts";

const LONGEST_BAR = 40;

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

function drawHistogram(byWinning: readonly number[], deals: number): string {
  const tallest = Math.max(...byWinning);
  const shown = byWinning.slice(0, byWinning.findLastIndex((count) => count > 0) + 1);
  const lineOf = (winning: string, count: string, share: string) =>
    `${winning.padStart(7)} ${count.padStart(12)} ${share.padStart(8)}`;
  const lines = shown.map((count, winning) => {
    const bar = "█".repeat(Math.round((count / tallest) * LONGEST_BAR));
    return `${lineOf(`${winning}`, grouped(count), percent(count / deals))}  ${bar}`.trimEnd();
  });
  const header = faint(lineOf("Winning", "Deals", "Share"));
  return ["Deals by their number of winning arrangements:", header, ...lines].join("\n");
}

export function drawOdds({ game, from, suits, fill, nodes }: Survey, odds: Odds): string {
  const { deals, winnable, unknown, interval, byWinning } = odds;
  if (deals === 0) return "No deal was finished.";
  const title = titleOf(
    game,
    `deals ${from} to ${dealAfter(from, deals - 1)}`,
    isGaps(game) && `fill ${fill}`,
    suits ? `suits ${suits}` : "suits in any order",
  );
  const lines = [
    `Winnable      ${strong(percent(winnable / deals))} (${grouped(winnable)} of ${counted(deals, "deal")})`,
    unknown > 0 &&
      `Unknown       ${percent(unknown / deals)} (${grouped(unknown)}, at ${counted(nodes, "position")} a deal)`,
    `95% interval  ${interval.map(percent).join(" to ")}`,
  ];
  return [strong(title), lines.filter(Boolean).join("\n"), byWinning && drawHistogram(byWinning, deals)]
    .filter(Boolean)
    .join("\n\n");
}
