import { type JSX, render } from "preact";
import { nameOf } from "../../engine/variant.ts";
import { type Page, PageProvider, useApp } from "../parts/page.tsx";
import { PaperCards, Printout } from "../../kit/paper.tsx";
import { dealName } from "../../kit/texts/index.ts";

/** In millimetres: what A4 and Letter have for a row of cards, and the widest that a card gets. */
const [ROW_WIDTH, WIDEST_CARD] = [168, 17];

function PrintedTable(): JSX.Element {
  const { play, i18n, views } = useApp();
  const { deck } = play.setup.value.game;
  const { rows, tray } = views.current.value.board?.() ?? play.board.value;
  return (
    <Printout>
      <div style={{ "--paper-card": `${Math.min(WIDEST_CARD, ROW_WIDTH / rows[0].length)}mm` }}>
        <h1>
          {nameOf(play.setup.value)}, {dealName(i18n.texts.value, play.setup.value)}
        </h1>
        <PaperCards deck={deck} rows={rows} />
        {tray.some(({ card }) => card) && (
          <>
            <h2>{views.current.value.trayName()}</h2>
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
    render(<PageProvider page={page}>{isPrinting && <PrintedTable />}</PageProvider>, holder);
  addEventListener("beforeprint", () => lay(true));
  addEventListener("afterprint", () => lay(false));
  // Some browsers tell of printing only this way.
  matchMedia("print").addEventListener("change", ({ matches }) => lay(matches));
}
