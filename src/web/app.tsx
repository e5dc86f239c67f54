import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { hasSigns } from "../engine/board.ts";
import { Actions } from "./controls/actions.tsx";
import { Header } from "./controls/header.tsx";
import { Notices, Status } from "./controls/status.tsx";
import { useApp } from "./parts/page.tsx";
import { Cards } from "./board/cards.ts";
import { Tableau, Tray } from "./board/tableau.tsx";
import "./app.css";

export function App(): JSX.Element {
  const { play, views, dialogs, isUpright } = useApp();
  // Computed, so that an ordinary move draws none of this again.
  const trayLength = useComputed(() => play.board.value.tray.length).value;
  const isIdle = useComputed(() => play.board.value.tray.every(({ look }) => look === "spent")).value;
  const isWon = useComputed(() => play.outcome.value === "won").value;
  const mood = useComputed(() => views.current.value.mood?.()).value;
  const { Panel } = views.current.value;
  const Dialog = dialogs.current.value;
  return (
    <div
      class="app"
      data-game={play.game.value.id}
      data-deck={play.game.value.deck.name}
      data-heads={hasSigns(play.board.peek()) ? "signs" : "cards"}
      data-won={isWon || undefined}
      data-mood={mood}
      data-upright={isUpright.value || undefined}
    >
      <Header />
      <main>
        <Notices />
        <Tableau trayLength={trayLength} />
        <Status />
        <div class={`hand ${isIdle ? "idle" : ""}`}>
          {trayLength > 0 && <Tray key={`${play.game.value.id} ${trayLength}`} length={trayLength} />}
          {Panel && <Panel />}
        </div>
        <Actions />
        <Cards />
      </main>
      {Dialog && <Dialog />}
    </div>
  );
}
