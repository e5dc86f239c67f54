import type { JSX } from "preact";
import { isClean } from "../../engine/history.ts";
import { currentTry, tryNumber } from "../../engine/session.ts";
import { OnDemand } from "../parts/on-demand.tsx";
import { useApp } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";
import { dailyPraise } from "./daily-win.tsx";
import { useShrinkToFit } from "./shrink-to-fit.ts";

const loadChallengeLine = () => import("../challenge/challenge-line.tsx");
const loadNewDayLine = () => import("../challenge/new-day-line.tsx");

/** A plain space at the end of a block is dropped, and a screen reader would run two sentences together. */
const SPACE = "\u00a0";

function headline({ i18n, play }: AppState): string {
  const t = i18n.texts.value;
  const tries = tryNumber(play.session.value);
  if (play.outcome.value === "lost") return t.results.lost;
  return t.results.won(
    tries > 1 || (tries === 1 && play.game.value.genre === "luck") ? t.atTry(tries) : null,
  );
}

function praise({ i18n, play }: AppState): string {
  const own = currentTry(play.session.value);
  return play.outcome.value === "won" &&
    play.game.value.genre !== "luck" &&
    !play.session.value.setup.stage &&
    own &&
    isClean(own)
    ? i18n.texts.value.results.clean
    : "";
}

/** One line that says what to do now, why a move was refused, or how the game ended. */
export function Status(): JSX.Element {
  const app = useApp();
  const { selection, play, shown, viewer } = app;
  const box = useShrinkToFit();
  const isOver = play.outcome.value !== "playing" && !viewer.current.value;
  const hasChallenge = !viewer.current.value && app.groups.concernsTable.value;
  const isNewDay = !viewer.current.value && app.groups.isNewDay.value;
  const tip = selection.message.value ? null : app.overlay.tip.value;
  const look = selection.message.value?.refusedAt ? "refusal" : tip ? `tip at-${tip.pointsAt}` : "";
  const words =
    selection.message.value?.wording() ??
    tip?.text ??
    `${shown.view.value.guidance()} ${isOver ? dailyPraise(app) || praise(app) : ""}`.trim();
  const lastMove = !selection.selected.value && !selection.message.value && shown.view.value.lastMove?.();
  // A screen reader says only what is new, so that it does not repeat the same guidance after every move. With a key,
  // a changed sentence is a new element, and so is said whole.
  return (
    <div class="status" role="status" aria-atomic="false">
      <div ref={box}>
        <div class="lines">
          {isNewDay && !tip && <OnDemand load={loadNewDayLine} />}
          {hasChallenge && <OnDemand load={loadChallengeLine} />}
          <p class={look}>
            {lastMove && <span key={lastMove} class="unseen">{`${lastMove}${SPACE}`}</span>}
            {isOver && <strong role="none">{`${headline(app)}${SPACE}`}</strong>}
            <span key={words}>
              {matchMedia("(pointer: coarse)").matches ? words : app.i18n.texts.value.withMouse(words)}
            </span>
          </p>
        </div>
      </div>
    </div>
  );
}
