import type { ComponentProps, JSX } from "preact";
import { OddsSection, Bars } from "../../../../kit/odds-section.tsx";
import { useTable } from "../../../../kit/context.ts";
import { Figures, Prose } from "../../../../kit/sheet.tsx";
import type { Table } from "../../../../kit/table.ts";
import type { Odds } from "../../../../kit/view.ts";
import { chanceOfFaceDown, chanceOfWinningWith, MEASURED, sharesOf } from "../../figures.ts";
import { PLACES } from "../../rules.ts";
import { quoted } from "../quoted.ts";
import { Simulation } from "./simulation.tsx";
import { ODDS_TEXTS } from "./texts/index.ts";

const COUNTS = Array.from({ length: PLACES + 1 }, (_, count) => count);

function Measured(): JSX.Element {
  const table = useTable();
  const t = table.i18n.textsOf(ODDS_TEXTS);
  const { number, percent } = table.i18n.texts.value;
  const shares = sharesOf(MEASURED);
  const byWinning = MEASURED.byWinning.map((deals) => deals / MEASURED.deals);
  return (
    <>
      <Figures
        figures={[
          [t.figures.deals, number(MEASURED.deals)],
          ...(["allTurned", "won", "second", "byNine", "winnable"] as const).map(
            (name) => [t.figures[name], percent(shares[name])] as const,
          ),
        ]}
      />
      <Bars {...t.winningChart} shares={byWinning} golden={[0, ...byWinning.slice(1)]} />
    </>
  );
}

function RimpiattinoOdds({ isLive, Heading }: ComponentProps<Odds>): JSX.Element {
  const table = useTable();
  const t = table.i18n.textsOf(ODDS_TEXTS);
  const figures = quoted(table);
  return (
    <OddsSection Heading={Heading} title={t.title}>
      {isLive && <Simulation />}
      <Prose sections={[t.exact(figures)]} />
      <Bars
        {...t.exactChart}
        shares={COUNTS.map(chanceOfFaceDown)}
        golden={COUNTS.map(chanceOfWinningWith)}
      />
      <Prose sections={[...t.reasons(figures), t.measured(table.i18n.texts.value.number(MEASURED.deals))]} />
      <Measured />
    </OddsSection>
  );
}

export async function load(table: Table): Promise<Odds> {
  await table.i18n.loadTexts(ODDS_TEXTS);
  return RimpiattinoOdds;
}
