import { History, Lightbulb, Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { canUndo } from "../../engine/session.ts";
import { Button, StillOffered } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";
import { OnDemand } from "../parts/on-demand.tsx";
import "./controls.css";

const loadResultOffers = () => import("./result-offers.tsx");

function Cancel(): JSX.Element {
  const { selection, views, i18n } = useApp();
  const { cancel, short } = i18n.texts.value.buttons;
  const isSelected = !!selection.selected.value;
  if (isSelected || views.current.value.alwaysCancels?.())
    return (
      <Button
        class={isSelected ? "" : "idle"}
        label={cancel}
        short={short.cancel}
        onClick={selection.clear}
      />
    );
  // Its room is kept, so that "Nuova partita" never slides under a finger that was on its way here.
  return <span class="button absent" data-short={short.cancel} />;
}

export function Actions(): JSX.Element {
  const app = useApp();
  const { play, views } = app;
  const t = app.i18n.texts.value.buttons;
  const { Offers } = views.current.value;
  const session = play.session.value;
  const position = play.state.value;
  const hint = views.current.value.hint?.();
  return (
    <div class="actions">
      <div class="tools">
        {(play.outcome.value === "playing" || canUndo(session)) && (
          <>
            <Button
              class="icon"
              icon={Undo2}
              label={t.undo}
              barred={!canUndo(session)}
              onClick={app.input.undoMove}
            />
            {/* Barred and not disabled: one Enter too many must not fall on the button beside it. */}
            <Button
              class="icon redo"
              icon={Redo2}
              label={t.redo}
              barred={session.undone.length === 0}
              onClick={app.input.redoMove}
            />
          </>
        )}
        {hint && (
          <Button
            class="hint"
            icon={Lightbulb}
            label={t.hint}
            onClick={() => views.current.peek().hint?.()?.()}
          />
        )}
        {session.previous && session.previous.result !== "won" && (
          <Button icon={History} label={t.takeBack} onClick={app.navigation.takeBack} />
        )}
        <StillOffered.Provider value={() => play.state.peek() === position}>
          {Offers && <Offers key={Offers} />}
        </StillOffered.Provider>
        {play.outcome.value !== "playing" && <OnDemand load={loadResultOffers} />}
      </div>
      <div class="traditional">
        <Button label={t.newGame} short={t.short.newGame} onClick={app.navigation.newGame} />
        <Cancel />
        <Button label={t.restart} short={t.short.restart} onClick={app.navigation.restart} />
      </div>
    </div>
  );
}
