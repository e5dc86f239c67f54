import type { ComponentProps, JSX } from "preact";
import { OddsSection, DataTable } from "../../../../kit/odds-section.tsx";
import { useTable } from "../../../../kit/context.ts";
import { Prose } from "../../../../kit/sheet.tsx";
import type { Table } from "../../../../kit/table.ts";
import type { Odds } from "../../../../kit/view.ts";
import { ADVICE_PLAY, MODEL_PLAY, PERFECT_PLAY, PUBLISHED, SHAPE_PLAY, shareOf } from "../../figures.ts";
import { buchi, lacune, montana } from "../../game.ts";
import { ODDS_TEXTS } from "./texts/index.ts";

function GapsOdds({ Heading }: ComponentProps<Odds>): JSX.Element {
  const { i18n } = useTable();
  const { number, percent } = i18n.texts.value;
  const t = i18n.textsOf(ODDS_TEXTS);

  const range = ({ interval: [low, high], deals }: (typeof PERFECT_PLAY)[number]): JSX.Element => (
    <>
      {percent(low).replace("%", "")}–{percent(high)}
      <small>{t.deals(number(deals))}</small>
    </>
  );
  function played(won: number, deals: number = MODEL_PLAY.deals): JSX.Element {
    const { share, margin } = shareOf({ won, deals });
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
    <OddsSection Heading={Heading} title={`${lacune.name}, ${buchi.name}${t.and}${montana.name}`}>
      <Prose sections={[t.perfect.section]} />
      <DataTable
        caption={t.perfect.caption}
        columns={[t.game, t.perfect.winnable]}
        rows={PERFECT_PLAY.map((row) => [row.name, range(row)])}
      />
      <Prose sections={[t.advice.section]} />
      <DataTable
        caption={t.advice.caption(number(ADVICE_PLAY[0].deals))}
        columns={[t.game, t.model.redeals, t.advice.won]}
        rows={ADVICE_PLAY.map(({ name, rules, won, deals }) => [
          <>
            {name} {"suits" in rules && <small>{t.advice.fixed}</small>}
          </>,
          rules.redeals,
          played(won, deals),
        ])}
      />
      <Prose sections={[t.shapes.section]} />
      <DataTable
        caption={t.shapes.caption(number(SHAPE_PLAY[0].deals))}
        columns={[t.shapes.runs, t.shapes.cards, t.advice.won]}
        rows={SHAPE_PLAY.map(({ shape, won, deals }) => [
          shape.join(", "),
          shape.reduce<number>((sum, run) => sum + run, 0),
          played(won, deals),
        ])}
      />
      <Prose sections={[t.model.section(MODEL_PLAY.sight)]} />
      <DataTable
        caption={t.model.caption(number(MODEL_PLAY.deals))}
        columns={[t.model.redeals, lacune.name, buchi.name]}
        rows={MODEL_PLAY.wins.map((row) => [row.redeals, played(row.lacune), played(row.buchi)])}
      />
      <Prose sections={[t.published.section]} />
      <DataTable
        caption={t.published.caption}
        columns={[t.published.source, t.published.fixed, montana.name]}
        rows={PUBLISHED.map((row) => [
          <>
            {row.authors.join(t.and)} <small lang="en">{row.source}</small>
          </>,
          published(row.left),
          published(row.montana),
        ])}
      />
    </OddsSection>
  );
}

export async function load({ i18n }: Table): Promise<Odds> {
  await i18n.loadTexts(ODDS_TEXTS);
  return GapsOdds;
}
