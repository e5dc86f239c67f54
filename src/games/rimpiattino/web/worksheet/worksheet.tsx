import type { JSX } from "preact";
import { NEAPOLITAN } from "../../../../cards/card.ts";
import { suitName } from "../../../../cards/names.ts";
import { ROWS } from "../../../../cards/place.ts";
import { headsOf } from "../../../../cards/suits.ts";
import type { Level } from "../../../../engine/level.ts";
import { Sign } from "../../../../kit/cards/sign.tsx";
import { useTable } from "../../../../kit/context.ts";
import { PaperCards } from "../../../../kit/paper.tsx";
import { winningArrangements } from "../../arrangements.ts";
import { enigma } from "../../enigma/game.ts";
import { ABOUT_TEXTS } from "../texts/index.ts";
import { WORKSHEET_TEXTS } from "./texts/index.ts";
import "./worksheet.css";

export interface Puzzles {
  readonly level: Level;
  readonly deals: readonly number[];
}

function Puzzle({ deal, title }: { deal: number; title: string }): JSX.Element {
  const t = useTable().i18n.textsOf(WORKSHEET_TEXTS);
  const { rows, tray } = enigma.board(enigma.start(enigma.deal(deal), enigma.defaults));
  return (
    <section class="puzzle">
      <div>
        <h2>{title}</h2>
        <PaperCards deck={NEAPOLITAN} rows={rows.map((row) => row.slice(1))} />
      </div>
      <div class="margin">
        <p>{t.reserve}</p>
        <PaperCards deck={NEAPOLITAN} rows={[tray]} />
        <table class="paper-grid">
          <tr>
            <td />
            {NEAPOLITAN.suits.map((suit) => (
              <th key={suit}>
                <Sign deck={NEAPOLITAN} suit={suit} />
              </th>
            ))}
          </tr>
          {ROWS.map((row) => (
            <tr key={row}>
              <th>{t.row(row)}</th>
              {NEAPOLITAN.suits.map((suit) => (
                <td key={suit} class="box" />
              ))}
            </tr>
          ))}
        </table>
      </div>
    </section>
  );
}

export function Worksheet({ level, deals }: Puzzles): JSX.Element {
  const { i18n } = useTable();
  const t = i18n.textsOf(WORKSHEET_TEXTS);
  const titles = deals.map(
    (deal, index) => `${index + 1}. ${enigma.name} ${i18n.texts.value.dealNumber(deal)}`,
  );
  return (
    <div class="paper-worksheet">
      <h1>
        {enigma.name} · {i18n.texts.value.levels[level]}
      </h1>
      <p>
        {t.instructions} {i18n.textsOf(ABOUT_TEXTS).levels[level]}
      </p>
      {deals.map((deal, index) => (
        <Puzzle key={deal} deal={deal} title={titles[index]} />
      ))}
      <section class="answers">
        <h2>{t.answers}</h2>
        <table>
          <tr>
            <td />
            {ROWS.map((row) => (
              <th key={row}>{t.row(row)}</th>
            ))}
          </tr>
          {deals.map((deal, index) => (
            <tr key={deal}>
              <th>{titles[index]}</th>
              {headsOf(winningArrangements(enigma.deal(deal))[0]).map((suit) => (
                <td key={suit}>{suitName(NEAPOLITAN, suit!, i18n.language.value)}</td>
              ))}
            </tr>
          ))}
        </table>
        <p>{t.replay}</p>
      </section>
    </div>
  );
}
