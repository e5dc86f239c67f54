import {
  ArrowRight,
  CheckCheck,
  CircleHelp,
  Footprints,
  GraduationCap,
  Hand,
  LayoutGrid,
  type LucideIcon,
  Pause,
  Play,
  Rewind,
  Shuffle,
  StepForward,
  WandSparkles,
} from "lucide-preact";
import type { Placement } from "../../../cards/place.ts";
import { wayBackOf } from "../coach.ts";
import { REDEAL } from "../moves.ts";
import { openLadder } from "./endgames/open-ladder.ts";
import { invitationId, LADDER_LENGTH, openEndgame } from "./endgames/progress.ts";
import { type Help, SOLUTION } from "./help.ts";
import { type GapsTable, wordsOf } from "./table.ts";
import type { Task } from "./task.ts";
import { TABLE_TEXTS } from "./texts/index.ts";

/** The properties of a `Button`. */
export interface Offer {
  readonly label: string;
  /** For a button that stays the same one while its label changes. */
  readonly key?: string;
  readonly icon: LucideIcon;
  readonly class?: string;
  onClick(): unknown;
}

/** The buttons that the moment calls for: two at most, but while the solution plays. */
export function offersOf(table: GapsTable, help: Help, task: Task): Offer[] {
  const { autoplay, session, state, setup } = table;
  const t = wordsOf(table, TABLE_TEXTS).buttons;

  function playback(paused: boolean): Offer[] {
    const stepOnce = (): void => (autoplay.setPaused(true), autoplay.step());
    const toggle = (): void => autoplay.setPaused(!paused);
    return [
      {
        key: "pause",
        label: paused ? t.resume : t.pause,
        icon: paused ? Play : Pause,
        class: "icon",
        onClick: toggle,
      },
      { label: t.step, icon: StepForward, class: "icon", onClick: stepOnce },
      { label: t.stop, icon: Hand, onClick: autoplay.stop },
    ];
  }

  function finish(moves: readonly Placement[]): Offer {
    const first = session.value.moves.length;
    const script = {
      name: "finish",
      next: () => moves[session.peek().moves.length - first],
      pause: () => 140,
    };
    return { label: t.finish, icon: CheckCheck, class: "primary", onClick: () => autoplay.run(script) };
  }

  /** Asks for the verdict. Once that is shown, it offers what follows from it. */
  function verdictButton(): Offer {
    const finding = help.shown.value?.finding;
    const verdict = finding && (wayBackOf(finding) ?? finding).verdict;
    if (task.name === "place-aces" || (verdict === "wrong-aces" && !state.value.acesFixed))
      return { label: t.placeAces, icon: WandSparkles, class: "primary", onClick: help.placeAces };
    if (verdict === "spoilt" || verdict === "astray" || verdict === "wrong-aces") {
      const look = help.hintedButton.value === "go-back" ? "hinted" : "primary";
      return { label: t.goBack, icon: Rewind, class: look, onClick: help.goBack };
    }
    if (task.name === "lost")
      return { label: t.review, icon: Footprints, class: "primary", onClick: help.review };
    if (verdict === "winnable") return { label: t.watch, icon: Play, onClick: help.watchSolution };
    return { label: t.ask, icon: CircleHelp, onClick: help.askVerdict };
  }

  function redeal(): Offer[] {
    const { redeals } = state.value;
    if (task.name === "lost" && !setup.value.stage)
      return [{ label: t.askRedeal, icon: Shuffle, onClick: help.grantRedeal }];
    if (redeals === 0 || task.name === "place-aces") return [];
    const look = help.hintedButton.value === "redeal" ? "hinted" : task.name === "redeal" ? "primary" : "";
    return [{ label: t.redeal(redeals), icon: Shuffle, class: look, onClick: () => table.makeMoves(REDEAL) }];
  }

  function afterEndgame(stage: number): Offer[] {
    const ladder = { label: t.ladder, icon: LayoutGrid, onClick: () => openLadder(table) };
    const next = {
      label: t.nextEndgame,
      icon: ArrowRight,
      class: "primary",
      onClick: () => openEndgame(table, stage + 1),
    };
    return stage < LADDER_LENGTH ? [ladder, next] : [ladder];
  }

  const script = autoplay.script.value;
  if (script) return script.name === SOLUTION ? playback(script.paused) : [];
  if (task.name === "won") return setup.value.stage ? afterEndgame(setup.value.stage) : [];
  if (task.name === "finish") return [finish(task.moves)];
  const usual = [verdictButton(), ...redeal()];
  if (table.tip.value?.id !== invitationId(setup.value.game)) return usual;
  const invitation = {
    label: t.firstEndgame,
    icon: GraduationCap,
    class: "primary",
    onClick: () => openEndgame(table, 1),
  };
  return [...usual.slice(-1), invitation];
}
