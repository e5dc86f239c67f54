import {
  ArrowRight,
  CheckCheck,
  CircleHelp,
  Footprints,
  GraduationCap,
  LayoutGrid,
  type LucideIcon,
  Play,
  Rewind,
  Shuffle,
  WandSparkles,
} from "lucide-preact";
import type { JSX } from "preact";
import type { Placement } from "../../../cards/place.ts";
import { Button } from "../../../kit/button.tsx";
import { wayBackOf } from "../coach.ts";
import type { GapsMemo } from "../game.ts";
import { REDEAL } from "../moves.ts";
import { openLadder } from "./endgames/open-ladder.ts";
import { invitationId, LADDER_LENGTH, openEndgame } from "./endgames/progress.ts";
import type { Help } from "./help.ts";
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

/** Keyed, so that a double tap never presses the button that has taken another's place. */
export const buttonsOf = (offers: readonly Offer[]): JSX.Element => (
  <>
    {offers.map((offer) => (
      <Button key={offer.key ?? offer.label} {...offer} />
    ))}
  </>
);

/** The buttons that the moment calls for: two at most, and an icon for an earlier game. */
export function offersOf(table: GapsTable, help: Help, task: Task): Offer[] {
  const { autoplay, session, state, setup } = table;
  const t = wordsOf(table, TABLE_TEXTS).buttons;

  function finish(moves: readonly Placement[]): Offer {
    const first = session.value.moves.length;
    const script = {
      next: () => moves[session.peek().moves.length - first],
      pause: () => 140,
    };
    return { label: t.finish, icon: CheckCheck, class: "primary", onClick: () => autoplay.run(script) };
  }

  /** Asks for the verdict. Once that is shown, it offers what follows from it. */
  function verdictButton(): Offer {
    const finding = help.shownVerdict.value?.finding;
    const verdict = finding && (wayBackOf(finding) ?? finding).verdict;
    if (task.name === "place-aces" || (verdict === "wrong-aces" && !state.value.acesFixed))
      return { label: t.placeAces, icon: WandSparkles, class: "primary", onClick: help.placeAces };
    if (verdict === "spoilt" || verdict === "astray" || verdict === "wrong-aces") {
      // With a redeal left, going back is one way on among others.
      const isNeeded = state.value.redeals === 0;
      const look = help.hintedButton.value === "go-back" ? "hinted" : isNeeded ? "primary" : "";
      return { label: isNeeded ? t.goBack : t.goBackToWin, icon: Rewind, class: look, onClick: help.goBack };
    }
    if (task.name === "lost")
      return { label: t.review, icon: Footprints, class: "primary", onClick: () => help.review() };
    if (verdict === "winnable" || (finding && "advice" in finding && finding.advice.line.length > 0))
      return { label: t.watch, icon: Play, onClick: help.solve };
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

  /** The game as it was played, before "try again from here" took it another way. */
  function earlierGame(): Offer[] {
    const earlier = session.value.memo.earlier as GapsMemo["earlier"];
    if (!earlier || earlier.tryId !== session.value.tryId || task.name === "lost") return [];
    return [
      { label: t.reviewEarlier, icon: Footprints, class: "icon", onClick: () => help.review(earlier.moves) },
    ];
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

  if (autoplay.script.value) return [];
  if (task.name === "won")
    return setup.value.stage
      ? afterEndgame(setup.value.stage)
      : [{ label: t.review, icon: Footprints, onClick: () => help.review() }];
  if (task.name === "finish") return [finish(task.moves)];
  const usual = [...earlierGame(), verdictButton(), ...redeal()];
  if (table.tip.value?.id !== invitationId(setup.value.game)) return usual;
  const invitation = {
    label: t.firstEndgame,
    icon: GraduationCap,
    class: "primary",
    onClick: () => openEndgame(table, 1),
  };
  return [...usual.slice(-1), invitation];
}
