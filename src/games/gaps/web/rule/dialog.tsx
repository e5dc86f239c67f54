import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../../../kit/button.tsx";
import { useTable } from "../../../../kit/context.ts";
import { Fault, Segments, Sheet } from "../../../../kit/sheet.tsx";
import type { Table } from "../../../../kit/table.ts";
import { MOST_REDEALS } from "../../position.ts";
import { type GapsTable, wordsOf } from "../table.ts";
import { DIALOG_TEXTS, TABLE_TEXTS } from "../texts/index.ts";
import { chooseRules, isUnproven, type RuleChanges } from "./choose.ts";
import { RulePicture, SHOWN_FILLS } from "./picture.tsx";
import "./dialog.css";

const REDEALS = Array.from({ length: MOST_REDEALS + 1 }, (_, count) => [count, String(count)] as const);

export default function Rules(): JSX.Element {
  const table = useTable<GapsTable>();
  const { fills, buttons } = wordsOf(table, TABLE_TEXTS);
  const t = wordsOf(table, DIALOG_TEXTS).rule;
  const { game, options } = table.setup.value;
  const proved = useRef(options.fill).current;
  const choose = (changes: RuleChanges): Promise<void> => chooseRules(table, changes, proved);
  const dealAnother = (): Promise<void> => table.navigation.newGame().then(table.dialogs.close);

  return (
    <Sheet name="fill" title={t.title}>
      {table.session.value.tryId && <p class="fault">{t.willRestart}</p>}
      <div class="fill-rules" role="radiogroup" aria-label={buttons.fill}>
        {[...new Set([...SHOWN_FILLS, proved])].map((fill) => (
          <label key={fill} class="option">
            <input
              type="radio"
              name="fill"
              checked={fill === options.fill}
              onChange={() => choose({ fill })}
            />
            <RulePicture deck={game.deck} fill={fill} />
            <span>
              <strong>{fills[fill]}</strong> <small>{t.fills[fill]}</small>
            </span>
          </label>
        ))}
      </div>
      <Segments
        legend={t.redeals}
        showsLegend
        options={REDEALS}
        value={options.redeals}
        onChange={(redeals) => choose({ redeals })}
      />
      {isUnproven(table, proved) && (
        <div class="fill-warning">
          <Fault>{t.unproven}</Fault>
          <Button class="primary" label={t.dealAnother} onClick={dealAnother} />
        </div>
      )}
    </Sheet>
  );
}

export const prepare = (table: Table): Promise<unknown> => table.i18n.loadTexts(DIALOG_TEXTS);
