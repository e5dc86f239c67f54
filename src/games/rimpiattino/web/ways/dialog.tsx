import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { NEAPOLITAN, type Suit } from "../../../../cards/card.ts";
import { suitName } from "../../../../cards/names.ts";
import { Button } from "../../../../kit/button.tsx";
import { Back, Face } from "../../../../kit/cards/face.tsx";
import { Sign } from "../../../../kit/cards/sign.tsx";
import { useTable } from "../../../../kit/context.ts";
import { Sheet } from "../../../../kit/sheet.tsx";
import type { Table } from "../../../../kit/table.ts";
import { waysOf } from "../../ways.ts";
import { chooseWays, noteWaysSeen } from "./choose.ts";
import { WAYS_TEXTS } from "./texts/index.ts";
import "./dialog.css";

export const prepare = (table: Table): Promise<unknown> => table.i18n.loadTexts(WAYS_TEXTS);

const backs = (count: number): JSX.Element[] =>
  Array.from({ length: count }, (_, i) => (
    <span key={i}>
      <Back deck={NEAPOLITAN} />
    </span>
  ));

function Way({ name, children }: { name: "pile" | "setsSuits"; children: ComponentChildren }): JSX.Element {
  const table = useTable();
  const [label, note] = table.i18n.textsOf(WAYS_TEXTS)[name];
  const noteId = useId();
  return (
    <label class="toggle way">
      <span class={`way-picture of-${name}`} aria-hidden="true">
        {children}
      </span>
      <span>
        <strong>{label}</strong> <small id={noteId}>{note}</small>
      </span>
      <input
        type="checkbox"
        aria-label={label}
        aria-describedby={noteId}
        checked={waysOf(table.settings.value)[name]}
        onChange={({ currentTarget }) => chooseWays(table, { [name]: currentTarget.checked })}
      />
    </label>
  );
}

/** A row that takes another's suit gives it its own. */
function SuitOrder({ order }: { order: readonly Suit[] }): JSX.Element {
  const table = useTable();
  const t = table.i18n.textsOf(WAYS_TEXTS);
  const swap = (a: string, b: string): void =>
    chooseWays(table, { suitOrder: order.map((suit) => (suit === a ? b : suit === b ? a : suit)).join("") });
  return (
    <div class="suit-order" role="group" aria-label={t.order}>
      {order.map((own, index) => (
        <label key={index}>
          {t.row(index + 1)}
          <select value={own} onChange={({ currentTarget }) => swap(own, currentTarget.value)}>
            {NEAPOLITAN.suits.map((suit) => (
              <option key={suit} value={suit}>
                {suitName(NEAPOLITAN, suit, table.i18n.language.value)}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

export default function Ways(): JSX.Element {
  const table = useTable();
  const t = table.i18n.textsOf(WAYS_TEXTS);
  const { setsSuits, suitOrder } = waysOf(table.settings.value);
  const order = [...suitOrder] as Suit[];
  const waits = setsSuits && table.setup.value.options.suits !== suitOrder;
  useLayoutEffect(() => void noteWaysSeen(table), []);
  return (
    <Sheet name="ways" title={t.title}>
      <p class="note">{t.intro}</p>
      <Way name="pile">
        {backs(3)}
        <span>
          <Face deck={NEAPOLITAN} card="7D" compact={false} />
        </span>
      </Way>
      <Way name="setsSuits">
        {order.map((suit) => [
          <span key={suit} class="head">
            <Sign deck={NEAPOLITAN} suit={suit} />
          </span>,
          backs(4),
        ])}
      </Way>
      {setsSuits && <SuitOrder order={order} />}
      <p class="note" aria-live="polite">
        {waits && t.fromNextTry}
      </p>
      <Button class="primary" label={t.done} onClick={table.dialogs.close} />
    </Sheet>
  );
}
