import type { JSX } from "preact";
import type { TryRecord } from "../../../engine/history.ts";
import { isUnhelpedFirstTry, isWin } from "../../../engine/statistics.ts";
import { RunningShare } from "../../../kit/charts.tsx";
import { useTable } from "../../../kit/context.ts";
import type { Table } from "../../../kit/table.ts";
import type { About } from "../../../kit/view.ts";
import { CHANCE_OF_WINNING } from "../figures.ts";
import { withRingPicture } from "./ring-picture.tsx";
import { ABOUT_TEXTS } from "./texts/index.ts";

export const prepare = (table: Table): Promise<unknown> => table.i18n.loadTexts(ABOUT_TEXTS);

/** The first tries that chance alone decided, in order: true for a win. */
export const decidedByChance = (records: readonly TryRecord[]): boolean[] =>
  records
    .filter(isUnhelpedFirstTry)
    .filter(({ origin, setSuits, level }) => origin === "numbered" && !setSuits && !level)
    .map(isWin);

function AgainstChance({ records }: { records: readonly TryRecord[] }): JSX.Element | null {
  const { i18n } = useTable();
  const { number, percent } = i18n.texts.value;
  const t = i18n.textsOf(ABOUT_TEXTS).statistics;
  const wins = decidedByChance(records);
  if (wins.length === 0) return null;
  const won = wins.filter(Boolean).length;
  const caption = t.chartNote(
    number(won),
    number(wins.length),
    percent(won / wins.length),
    percent(CHANCE_OF_WINNING),
  );
  return (
    <>
      <h3>{t.chart}</h3>
      <RunningShare caption={caption} wins={wins} chance={CHANCE_OF_WINNING} />
    </>
  );
}

/** Records of the first releases do not say how a game was won. */
function AllTurned({ records }: { records: readonly TryRecord[] }): JSX.Element | null {
  const t = useTable().i18n.textsOf(ABOUT_TEXTS).statistics;
  const wins = records.filter(isWin);
  const told = wins.filter(({ ending }) => ending);
  if (told.length === 0) return null;
  const turned = told.filter(({ ending }) => ending === "all-turned").length;
  return (
    <>
      <h3>{t.allTurned}</h3>
      <p>{t.allTurnedCount(turned, told.length, told.length < wins.length)}</p>
    </>
  );
}

const Statistics: About["Statistics"] = ({ records }) => (
  <>
    <AgainstChance records={records} />
    <AllTurned records={records} />
  </>
);

const RINGS_SECTION = 3;

export default function about(table: Table): About {
  const t = table.i18n.textsOf(ABOUT_TEXTS);
  return {
    blurb: t.blurbs.rimpiattino,
    rules: withRingPicture(t.rules.rimpiattino, RINGS_SECTION),
    dailyNote: t.dailyNote,
    typing: t.typing,
    describe: ({ suits }) => (suits ? t.setSuits : ""),
    odds: async () => (await import("./odds/odds.tsx")).load(table),
    Statistics,
  };
}
