import type { JSX } from "preact";
import { Actions } from "./controls/actions.tsx";
import { Header } from "./controls/header.tsx";
import { Notices } from "./controls/notices.tsx";
import { SolverPanel } from "./controls/solver-panel.tsx";
import { Status } from "./controls/status.tsx";
import { Dialog } from "./dialogs/dialog.tsx";
import { board, outcome, setup } from "./state/table.ts";
import { Tableau } from "./table/tableau.tsx";
import { useMotion } from "./table/motion.ts";
import { Tray } from "./table/tray.tsx";
import "./app.css";

export function App(): JSX.Element {
  const { trayHolds, rows, tray } = board.value;
  useMotion();
  return (
    <div
      class="app"
      data-game={setup.value.game}
      data-tray={trayHolds}
      data-outcome={outcome.value}
      style={{ "--places": rows[0].length - 1 }}
    >
      <Header />
      <main>
        <Notices />
        <Tableau />
        <Status />
        <div class={`hand ${tray.length === 0 ? "empty" : ""}`}>
          <Tray />
          {trayHolds === "aces" && <SolverPanel />}
        </div>
        <Actions />
      </main>
      <Dialog />
    </div>
  );
}
