import {
  CircleHelp,
  FastForward,
  History,
  LayoutGrid,
  Lightbulb,
  Redo2,
  Share2,
  Shuffle,
  Sparkles,
  Undo2,
} from "lucide-preact";
import type { JSX } from "preact";
import { canUndo } from "../../play/session.ts";
import { knownHeads } from "../../games/rimpiattino/insight.ts";
import { openDialog } from "../state/address.ts";
import { gapsState } from "../state/advice.ts";
import { hinted, message, selected, showsRings } from "../state/attention.ts";
import { finish, takeLastChance } from "../state/autoplay.ts";
import { giveHint, isRevealed } from "../state/help.ts";
import { cancelSelection, redoMove, undoMove } from "../state/input.ts";
import { newGame, restart, takeBack } from "../state/opening.ts";
import { share } from "../state/share.ts";
import { board, makeMoves, outcome, session, state } from "../state/table.ts";
import { texts } from "../texts/index.ts";
import { Button } from "./button.tsx";
import "./controls.css";

function toggleRings(): void {
  message.value = null;
  showsRings.value = !showsRings.value;
}

/** The buttons that the moment calls for. */
function Offers(): JSX.Element[] {
  const t = texts.value.buttons;
  const { task } = board.value;
  const redeals = gapsState.value?.redeals ?? 0;
  const isOver = outcome.value !== "playing";
  const canTakeBack = session.value.previous !== null;
  const hasMap =
    (isOver || (isRevealed.value && session.value.tryId === null && !canTakeBack)) && !gapsState.value;

  const offers = [
    canTakeBack && <Button key="back" icon={History} label={t.takeBack} onClick={takeBack} />,
    task === "play" && !canTakeBack && !knownHeads(state.value.heads).includes(null) && (
      <Button key="finish" icon={FastForward} label={t.finish} onClick={finish} />
    ),
    task === "last-chance" && (
      <Button key="last" class="primary" icon={Sparkles} label={t.lastChance} onClick={takeLastChance} />
    ),
    redeals > 0 && (task === "fill-gap" || task === "redeal") && (
      <Button
        key={`redeal ${redeals}`}
        class={hinted.value === "redeal" ? "hinted" : task === "redeal" ? "primary" : ""}
        icon={Shuffle}
        label={t.redeal(redeals)}
        onClick={() => makeMoves({ redeal: true })}
      />
    ),
    hasMap && outcome.value === "lost" && (
      <Button key="why" icon={CircleHelp} label={t.why} pressed={showsRings.value} onClick={toggleRings} />
    ),
    hasMap && (
      <Button
        key="map"
        class={outcome.value === "lost" ? "primary" : ""}
        icon={LayoutGrid}
        label={t.map}
        onClick={() => openDialog("map")}
      />
    ),
    outcome.value === "won" && (
      <Button key="share" class="primary share" icon={Share2} label={t.share} onClick={share} />
    ),
  ];
  return offers.filter((offer) => offer !== false);
}

export function Actions(): JSX.Element {
  const t = texts.value.buttons;
  const { task } = board.value;
  const takesHint = gapsState.value ? outcome.value !== "won" : task === "play";
  return (
    <div class="actions">
      <div class="tools">
        <Button
          class="icon"
          icon={Undo2}
          label={t.undo}
          disabled={!canUndo(session.value)}
          onClick={undoMove}
        />
        <Button
          class="icon"
          icon={Redo2}
          label={t.redo}
          disabled={session.value.undone.length === 0}
          onClick={redoMove}
        />
        {takesHint && <Button class="hint" icon={Lightbulb} label={t.hint} onClick={giveHint} />}
        <Offers />
      </div>
      <div class="traditional">
        <Button label={t.newGame} onClick={newGame} />
        <Button class={selected.value ? "" : "idle"} label={t.cancel} onClick={cancelSelection} />
        <Button label={t.restart} onClick={restart} />
      </div>
    </div>
  );
}
