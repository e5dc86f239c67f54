import type { JSX } from "preact";
import { FILLS, MOST_REDEALS } from "../../games/gaps/position.ts";
import type { Options } from "../../play/setup.ts";
import { changeRules } from "../state/opening.ts";
import { changeSettings } from "../state/settings.ts";
import { deck, setup } from "../state/table.ts";
import { texts } from "../texts/index.ts";
import { FillPicture } from "./fill-picture.tsx";
import { Segments } from "./parts.tsx";

const REDEALS = Array.from({ length: MOST_REDEALS + 1 }, (_, count) => [count, String(count)] as const);

function choose(changes: Partial<Pick<Options, "fill" | "redeals">>): void {
  changeSettings(changes);
  changeRules(changes);
}

export function FillRule(): JSX.Element {
  const t = texts.value;
  const { options } = setup.value;
  return (
    <>
      <div class="fill-rules" role="radiogroup" aria-label={t.buttons.fill}>
        {FILLS.map((fill) => (
          <label key={fill} class="option">
            <input
              type="radio"
              name="fill"
              checked={fill === options.fill}
              onChange={() => choose({ fill })}
            />
            <FillPicture deck={deck.value} fill={fill} />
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
    </>
  );
}
