import type { JSX } from "preact";
import { hasSigns } from "../engine/board.ts";
import { Actions } from "./controls/actions.tsx";
import { Header } from "./controls/header.tsx";
import { Notices, Status } from "./controls/status.tsx";
import { useTable } from "./parts/context.ts";
import { useMotion } from "./table/motion.ts";
import { Tableau, Tray } from "./table/tableau.tsx";
import "./app.css";

export function App(): JSX.Element {
  const { game, board, outcome, view, dialog, isUpright } = useTable();
  const { tray } = board.value;
  const { Panel } = view.value;
  const Dialog = dialog.value;
  useMotion();
  return (
    <div
      class="app"
      data-game={game.value.id}
      data-deck={game.value.deck.name}
      data-heads={hasSigns(board.value) ? "signs" : "cards"}
      data-outcome={outcome.value}
      data-mood={view.value.mood?.()}
      data-upright={isUpright.value || undefined}
    >
      <Header />
      <main>
        <Notices />
        <Tableau />
        <Status />
        <div class={`hand ${tray.every(({ look }) => look === "spent") ? "idle" : ""}`}>
          {tray.length > 0 && <Tray />}
          {Panel && <Panel />}
        </div>
        <Actions />
      </main>
      {Dialog && <Dialog />}
    </div>
  );
}
