import { type JSX, render } from "preact";
import { type Page, PageContext, useTable } from "../parts/context.ts";
import { PaperCards, Printout } from "../../kit/paper.tsx";
import { dealName } from "../../kit/texts/index.ts";

/** In millimetres: what A4 and Letter have for a row of cards, and the widest that a card gets. */
const [ROW_WIDTH, WIDEST_CARD] = [168, 17];

function PrintedTable(): JSX.Element {
  const { setup, board, texts, view } = useTable();
  const { name, deck } = setup.value.game;
  const { rows, tray } = board.value;
  return (
    <Printout>
      <div style={{ "--paper-card": `${Math.min(WIDEST_CARD, ROW_WIDTH / rows[0].length)}mm` }}>
        <h1>
          {name}, {dealName(texts.value, setup.value)}
        </h1>
        <PaperCards deck={deck} rows={rows} />
        {tray.some(({ card }) => card) && (
          <>
            <h2>{view.value.trayName()}</h2>
            <PaperCards deck={deck} rows={[tray]} />
          </>
        )}
      </div>
    </Printout>
  );
}

/** The paper's layout exists only while it is needed, so it never slows a move. */
export function printOnRequest(page: Page): void {
  const holder = document.createElement("div");
  const lay = (isPrinting: boolean): void =>
    render(
      <PageContext.Provider value={page}>{isPrinting && <PrintedTable />}</PageContext.Provider>,
      holder,
    );
  addEventListener("beforeprint", () => lay(true));
  addEventListener("afterprint", () => lay(false));
  // Some browsers tell of printing only this way.
  matchMedia("print").addEventListener("change", ({ matches }) => lay(matches));
}
