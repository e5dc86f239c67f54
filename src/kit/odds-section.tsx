import type { ComponentChildren, JSX } from "preact";
import { useTable } from "./context.ts";
import "./odds-section.css";

// What a game's part of the odds is made of.

interface OddsSectionProps {
  Heading: "h2" | "h3";
  title: string;
  children: ComponentChildren;
}

export function OddsSection({ Heading, title, children }: OddsSectionProps): JSX.Element {
  return (
    <section class="odds-section">
      <Heading class="odds-title">{title}</Heading>
      {children}
    </section>
  );
}

interface DataTableProps {
  caption?: string;
  columns: readonly string[];
  /** The first cell names its row. */
  rows: readonly (readonly ComponentChildren[])[];
  class?: string;
}

export function DataTable({ caption, columns, rows, class: look = "" }: DataTableProps): JSX.Element {
  return (
    <table class={`data ${look}`}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column} data-column={columns[column + 1]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const SMALLEST_LABELLED = 0.00001;
/** The share of its cell that the longest bar takes. The rest is for its label. */
const LONGEST_BAR = 0.7;

interface BarsProps extends Pick<DataTableProps, "caption" | "columns"> {
  shares: readonly number[];
  /** The part of each share that is drawn in gold. A third column gives it in figures. */
  golden: readonly number[];
  /** Names the last rows, from the count `from` on, whose gold is too small for a figure. They are folded away. */
  folded(from: number): string;
}

/** One labelled bar for each count from 0 up. They lie as the rows of a table, so any number of them fits a phone. */
export function Bars({ caption, columns, shares, golden, folded }: BarsProps): JSX.Element {
  const { percent } = useTable().i18n.texts.value;
  const largest = Math.max(...shares);

  function label(share: number): string {
    if (share === 0) return percent(0, 0);
    if (share < SMALLEST_LABELLED) return `< ${percent(SMALLEST_LABELLED, 3)}`;
    return percent(share, share >= 0.01 ? 1 : share >= 0.001 ? 2 : 3);
  }

  const rows = shares.map((share, count) => [
    count,
    <div class="labelled-bar">
      <svg width={`${((share / largest) * LONGEST_BAR * 100).toFixed(2)}%`} aria-hidden="true">
        <rect width="100%" height="100%" />
        <rect class="gold" width={`${share && ((golden[count] / share) * 100).toFixed(2)}%`} height="100%" />
      </svg>
      {label(share)}
    </div>,
    label(golden[count]),
  ]);
  const cells = rows.map((row) => row.slice(0, columns.length));
  const shown = golden.map((share) => share >= SMALLEST_LABELLED).lastIndexOf(true) + 1;
  return (
    <div>
      <DataTable class="bars" caption={caption} columns={columns} rows={cells.slice(0, shown)} />
      {shown < cells.length && (
        <details class="folded-rows">
          <summary>{folded(shown)}</summary>
          <DataTable class="bars" columns={columns} rows={cells.slice(shown)} />
        </details>
      )}
    </div>
  );
}
