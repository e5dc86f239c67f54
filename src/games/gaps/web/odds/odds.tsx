import type { ComponentProps, JSX } from "preact";
import { OddsSection, DataTable } from "../../../../kit/odds-section.tsx";
import { useTable } from "../../../../kit/context.ts";
import { Prose } from "../../../../kit/sheet.tsx";
import type { Table } from "../../../../kit/table.ts";
import type { Odds } from "../../../../kit/view.ts";
import type { GameWithAces } from "../../deals.ts";
import { type PerfectPlay, MODEL_PLAY, modelShare, PERFECT_PLAY, PUBLISHED } from "../../figures.ts";
import { buchi, lacune } from "../../game.ts";
import { TABLE_TEXTS } from "../texts/index.ts";
import { ODDS_TEXTS } from "./texts/index.ts";

function GapsOdds({ Heading }: ComponentProps<Odds>): JSX.Element {
  const { i18n } = useTable();
  const { number, percent } = i18n.texts.value;
  const t = i18n.textsOf(ODDS_TEXTS);
  const { fills } = i18n.textsOf(TABLE_TEXTS).rows;
  const games = [lacune, buchi];
  const names = games.map(({ name }) => name);

  const cells = (row: PerfectPlay): JSX.Element[] =>
    games.map(({ id }) => {
      const { interval, deals } = row[id as GameWithAces];
      return (
        <>
          {percent(interval[0]).replace("%", "")}–{percent(interval[1])}
          <small>{t.deals(number(deals))}</small>
        </>
      );
    });
  function modelled(won: number): JSX.Element {
    const { share, margin } = modelShare(won);
    return (
      <>
        {percent(share)}
        <small>± {percent(margin).replace("%", "")}</small>
      </>
    );
  }
  const published = ({ percent, margin }: { percent: number; margin: number | null }): JSX.Element => (
    <>
      {number(percent)}%{margin && <small>± {number(margin)}</small>}
    </>
  );

  return (
    <OddsSection Heading={Heading} title={names.join(t.and)}>
      <Prose sections={[t.perfect.section]} />
      <DataTable
        caption={t.perfect.caption}
        columns={[t.perfect.rule, ...names]}
        rows={PERFECT_PLAY.map((row) => [fills[row.fill], ...cells(row)])}
      />
      <Prose sections={[t.model.section(MODEL_PLAY.sight)]} />
      <DataTable
        caption={t.model.caption(number(MODEL_PLAY.deals))}
        columns={[t.model.redeals, ...names]}
        rows={MODEL_PLAY.wins.map((row) => [row.redeals, modelled(row.lacune), modelled(row.buchi)])}
      />
      <Prose sections={[t.published.section]} />
      <DataTable
        caption={t.published.caption}
        columns={[t.published.source, t.published.fixed, fills.montana]}
        rows={PUBLISHED.map(({ authors, source, left, montana }) => [
          <>
            {authors.join(t.and)} <small lang="en">{source}</small>
          </>,
          published(left),
          published(montana),
        ])}
      />
    </OddsSection>
  );
}

export async function load({ i18n }: Table): Promise<Odds> {
  await i18n.loadTexts(ODDS_TEXTS, TABLE_TEXTS);
  return GapsOdds;
}
