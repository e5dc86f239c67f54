import type { JSX } from "preact";
import { useTable } from "../../../web/parts/context.ts";
import { Segments, Sheet } from "../../../web/parts/sheet.tsx";
import type { GapsRules } from "../game.ts";
import { FILLS, MOST_REDEALS } from "../position.ts";
import type { GapsTable } from "./advice.ts";
import { FillPicture } from "./fill-picture.tsx";
import { TABLE_TEXTS } from "./texts/index.ts";

const REDEALS = Array.from({ length: MOST_REDEALS + 1 }, (_, count) => [count, String(count)] as const);

export default function FillRule(): JSX.Element {
  const { textsOf, setup, changeSettings, changeRules } = useTable<GapsTable>();
  const t = textsOf(TABLE_TEXTS);
  const { game, options } = setup.value;

  function choose(changes: Partial<GapsRules>): void {
    changeSettings(changes);
    changeRules(changes);
  }

  return (
    <Sheet name="fill" title={t.fill.title}>
      <div class="fill-rules" role="radiogroup" aria-label={t.buttons.fill}>
        {FILLS.map((fill) => (
          <label key={fill} class="option">
            <input
              type="radio"
              name="fill"
              checked={fill === options.fill}
              onChange={() => choose({ fill })}
            />
            <FillPicture deck={game.deck} fill={fill} />
            <span>
              <strong>{t.fills[fill]}</strong> <small>{t.fill.rules[fill]}</small>
            </span>
          </label>
        ))}
      </div>
      <Segments
        legend={t.fill.redeals}
        showsLegend
        options={REDEALS}
        value={options.redeals}
        onChange={(redeals) => choose({ redeals })}
      />
      <p class="note">{t.fill.note}</p>
    </Sheet>
  );
}
