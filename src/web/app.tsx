import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { hasSigns } from "../engine/board.ts";
import { Actions } from "./controls/actions.tsx";
import { Header } from "./controls/header.tsx";
import { Notices, Status } from "./controls/status.tsx";
import { AfterPaint } from "./parts/after-paint.tsx";
import { useTable } from "./parts/context.ts";
import { Cards } from "./board/cards.ts";
import { Tableau, Tray } from "./board/tableau.tsx";
import "./app.css";

export function App(): JSX.Element {
  const { game, board, outcome, view, dialog, isUpright } = useTable();
  // Computed, so that an ordinary move draws none of this again.
  const trayLength = useComputed(() => board.value.tray.length).value;
  const isIdle = useComputed(() => board.value.tray.every(({ look }) => look === "spent")).value;
  const isWon = useComputed(() => outcome.value === "won").value;
  const mood = useComputed(() => view.value.mood?.()).value;
  const { Panel } = view.value;
  const Dialog = dialog.value;
  return (
    <div
      class="app"
      data-game={game.value.id}
      data-deck={game.value.deck.name}
      data-heads={hasSigns(board.peek()) ? "signs" : "cards"}
      data-won={isWon || undefined}
      data-mood={mood}
      data-upright={isUpright.value || undefined}
    >
      <Header />
      <main>
        <Notices />
        <Tableau trayLength={trayLength} />
        <AfterPaint draw={Status} />
        <div class={`hand ${isIdle ? "idle" : ""}`}>
          {trayLength > 0 && <Tray key={`${game.value.id} ${trayLength}`} length={trayLength} />}
          {Panel && <Panel />}
        </div>
        <AfterPaint draw={Actions} />
        <Cards />
      </main>
      {Dialog && <Dialog />}
    </div>
  );
}
