import type { JSX } from "preact";
import { isSign } from "../engine/board.ts";
import { Actions } from "./controls/actions.tsx";
import { Header } from "./controls/header.tsx";
import { Notices, Status } from "./controls/status.tsx";
import { useTable } from "./parts/context.ts";
import { useMotion } from "./table/motion.ts";
import { Tableau, Tray } from "./table/tableau.tsx";
import "./app.css";

export function App(): JSX.Element {
  const { game, board, outcome, view, dialog } = useTable();
  const { rows, tray } = board.value;
  const { Panel } = view.value;
  const Dialog = dialog.value;
  useMotion();
  return (
    <div
      class="app"
      data-game={game.value.id}
      data-deck={game.value.deck.name}
      data-heads={isSign(rows[0][0]) ? "signs" : "cards"}
      data-outcome={outcome.value}
      data-mood={view.value.mood?.()}
      style={{ "--places": rows[0].length - 1 }}
    >
      <Header />
      <main>
        <Notices />
        <Tableau />
        <Status />
        <div class={`hand ${tray.length === 0 ? "empty" : ""}`}>
          <Tray />
          {Panel && <Panel />}
        </div>
        <Actions />
      </main>
      {Dialog && <Dialog />}
    </div>
  );
}
