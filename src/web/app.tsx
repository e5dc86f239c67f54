import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hasSigns } from "../engine/board.ts";
import { DialogNotices } from "../kit/context.ts";
import { Actions } from "./controls/actions.tsx";
import { DailyWeek } from "./controls/daily-win.tsx";
import { Header } from "./controls/header.tsx";
import { Notices } from "./controls/notices.tsx";
import { Status } from "./controls/status.tsx";
import { useApp } from "./parts/page.tsx";
import { Cards } from "./board/cards.ts";
import { Tableau, Tray } from "./board/tableau.tsx";
import type { Notice } from "./state/notices.ts";
import "./app.css";

export function App(): JSX.Element {
  const { play, shown, viewer, dialogs, notices, isUpright } = useApp();
  // Computed, so that an ordinary move draws none of this again.
  const trayLength = useComputed(() => shown.board.value.tray.length).value;
  const rowLength = useComputed(() => shown.board.value.rows[0].length).value;
  const isIdle = useComputed(() => shown.board.value.tray.every(({ look }) => look === "spent")).value;
  const isWon = useComputed(() => play.game.value.outcome(shown.state.value) === "won").value;
  const mood = useComputed(() => shown.view.value.mood?.()).value;
  const { Panel } = shown.view.value;
  const controls = viewer.current.value ?? { Header, Actions };
  const Dialog = dialogs.current.value;
  // A notice that is raised while a dialog is open shows in that dialog, since the page behind it is out of reach.
  const earlierNotices = useMemo(() => Dialog && notices.list.peek(), [!Dialog]);
  const isInDialog = (notice: Notice): boolean => !!earlierNotices && !earlierNotices.includes(notice);
  return (
    <div
      class="app"
      style={{ "--places": rowLength }}
      data-game={play.game.value.id}
      data-deck={play.game.value.deck.name}
      data-heads={hasSigns(play.board.peek()) ? "signs" : "cards"}
      data-won={isWon || undefined}
      data-viewer={!!viewer.current.value || undefined}
      data-mood={mood}
      data-upright={isUpright.value || undefined}
    >
      <controls.Header />
      <main>
        <Tableau key={rowLength} trayLength={trayLength} />
        <Notices shows={(notice) => !isInDialog(notice)} />
        <Status />
        <div class={`hand ${isIdle ? "idle" : ""}`}>
          {trayLength > 0 && <Tray key={`${play.game.value.id} ${trayLength}`} length={trayLength} />}
          {Panel && <Panel />}
          <DailyWeek />
        </div>
        <controls.Actions />
        <Cards />
      </main>
      <DialogNotices.Provider value={<Notices shows={isInDialog} isInDialog />}>
        {Dialog && <Dialog />}
      </DialogNotices.Provider>
    </div>
  );
}
