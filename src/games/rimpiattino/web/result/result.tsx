import { computed, type Signal, signal } from "@preact/signals";
import { ArrowRight, Check, CircleHelp, LayoutGrid, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../../../kit/button.tsx";
import { ARRANGEMENTS } from "../../arrangements.ts";
import { bestScore, nextToTry, stillPossible } from "../../ruled-out.ts";
import { endingOf, PLACES } from "../../rules.ts";
import { waysOf } from "../../ways.ts";
import type { RimpiattinoTable } from "../reserve-play.ts";
import { noteWaysSeen } from "../ways/choose.ts";
import { createExplanation } from "./explanation.ts";
import { RESULT_TEXTS } from "./texts/index.ts";
import "./result.css";

/** The least score of each remark on a loss. */
const REMARKS = [
  [33, "close"],
  [19, "short"],
  [0, "early"],
] as const;

export type ResultView = Awaited<ReturnType<typeof createResult>>;

/** Rimpiattino once a game has ended: the score, why it was lost, and what to try next. */
export async function createResult(table: RimpiattinoTable, explanationStep: Signal<number | null>) {
  await table.i18n.loadTexts(RESULT_TEXTS);
  const { session, setup, state, game, outcome } = table;
  const t = computed(() => table.i18n.textsOf(RESULT_TEXTS));
  const explanation = createExplanation(table, explanationStep);
  const possible = computed(() => stillPossible(setup.value.layout, session.value.tries));

  function score(): string {
    const { tries, tryId } = session.value;
    const own = game.value.score(state.value);
    const others = tries.filter(({ id }) => id !== tryId);
    const best = bestScore(setup.value.layout, others);
    const [, remark] = REMARKS.find(([least]) => own >= least)!;
    const words = t.value.score;
    if (possible.value.length === 0) return `${words.cards(own)}. ${words.unwinnable}`;
    const record = best === 0 ? "" : own > best ? words.newBest : words.best(best);
    return `${words.cards(own)}: ${words.remarks[remark](PLACES - own)} ${record}`.trim();
  }

  const praise = (): string => (endingOf(state.value) === "all-turned" ? t.value.allTurned : "");

  const ways = computed(() => waysOf(table.settings.value));
  const isFirstResult = signal(false);
  const mentionsWays = computed(() => isFirstResult.value && !ways.value.pile && !ways.value.setsSuits);

  const openMap = (): Promise<void> => table.dialogs.open(() => import("./map.tsx"));
  const nextSuits = computed(() => nextToTry(possible.value, state.value.heads));

  function offers(): JSX.Element | null {
    const { buttons } = t.value;
    if (outcome.value === "won")
      return setup.value.day ? null : <Button icon={LayoutGrid} label={buttons.others} onClick={openMap} />;
    const progress = explanation.progress.value;
    const suits = nextSuits.value;
    const isLast = progress?.isSummary && progress.ring === progress.rings;
    const hasMoreSteps = progress && !isLast;
    // One button goes through the explanation, so that neither the finger nor the focus has to move.
    return (
      <>
        <Button
          class={hasMoreSteps ? "explanation primary" : "explanation"}
          icon={!progress ? CircleHelp : isLast ? Check : ArrowRight}
          label={!progress ? buttons.why : isLast ? buttons.done : buttons.next}
          onClick={explanation.next}
        />
        {!suits && hasMoreSteps && <Button label={buttons.done} onClick={explanation.stop} />}
        {suits && (
          <Button
            class={hasMoreSteps ? "" : "primary"}
            icon={Shuffle}
            label={buttons.retry}
            onClick={() => table.navigation.retry({ suits })}
          />
        )}
      </>
    );
  }

  /** Says what trying again does. Once the player has asked why, it leads to the map. */
  function NextTry(): JSX.Element | null {
    const { buttons, map, retryNote } = t.value;
    if (!explanation.progress.value)
      return outcome.value === "lost" && nextSuits.value ? <p class="retry-note">{retryNote}</p> : null;
    const left = possible.value.length;
    return (
      <button class="button to-map" onClick={openMap}>
        <LayoutGrid aria-hidden="true" />
        <span>
          {left > 0 ? buttons.choose : map.title} <small>{map.left(left, ARRANGEMENTS.length)}</small>
        </span>
      </button>
    );
  }

  const Panel = (): JSX.Element => (
    <>
      {ways.value.pile && <span class="room-of-pile" />}
      <NextTry />
      {mentionsWays.value && !explanation.progress.value && <p class="ways-note">{t.value.waysNote}</p>}
    </>
  );

  return {
    ...explanation,
    guidance: (): string => (outcome.value === "won" ? praise() : (explanation.guidance() ?? score())),
    /** To be called when a result shows. */
    mentionWaysOnce: (): void => void (isFirstResult.value = noteWaysSeen(table)),
    mood: (): string => (mentionsWays.value ? "mentions-ways" : ""),
    offers,
    Panel,
  };
}
