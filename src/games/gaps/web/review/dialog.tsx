import { Check, CircleHelp, Rewind, X } from "lucide-preact";
import type { FunctionComponent, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Card } from "../../../../cards/card.ts";
import { Button } from "../../../../kit/button.tsx";
import { useTable } from "../../../../kit/context.ts";
import { Sheet } from "../../../../kit/sheet.tsx";
import type { Lazy } from "../../../../kit/table.ts";
import type { Finding, WayBack } from "../../coach.ts";
import { isRedealt, type Played } from "../../played.ts";
import { isCardMove } from "../../moves.ts";
import type { GapsMove } from "../../rules.ts";
import { type GapsTable, wordsOf } from "../table.ts";
import { DIALOG_TEXTS } from "../texts/index.ts";
import { Diagram } from "./diagram.tsx";
import { type Fork, storyOf } from "./story.ts";
import { Strip } from "./strip.tsx";
import "./review.css";

interface ReviewProps {
  played: Played;
  finding: Finding;
  goBackBy(way: WayBack): void;
}

function Comparison({ fork, isSure }: { fork: Fork; isSure: boolean }): JSX.Element {
  const table = useTable<GapsTable>();
  const t = wordsOf(table, DIALOG_TEXTS).review;
  const { before, made, better, cost } = fork;
  const { theCard } = table.i18n.texts.value;
  const nameOf = (move: GapsMove): string => ("card" in move ? theCard(before.deck, move.card) : t.redeal);
  return (
    <div class={`review-pair ${table.isUpright.value ? "side-by-side" : ""}`}>
      <figure class="review-made">
        <figcaption>
          <strong>
            {isSure ? <X aria-hidden="true" /> : <CircleHelp aria-hidden="true" />} {t.made}
          </strong>{" "}
          {nameOf(made)}
        </figcaption>
        {isCardMove(made) && <Diagram before={before} move={made} blamed={cost?.at} />}
      </figure>
      <figure class="review-better">
        <figcaption>
          <strong>
            <Check aria-hidden="true" /> {t.better}
          </strong>{" "}
          {nameOf(better)}
        </figcaption>
        <Diagram before={before} move={better} />
      </figure>
    </div>
  );
}

function Review({ played, finding, goBackBy }: ReviewProps): JSX.Element {
  const table = useTable<GapsTable>();
  const t = wordsOf(table, DIALOG_TEXTS).review;
  const { steps, fork } = useMemo(() => storyOf(played, finding), []);

  function summary(): string {
    const { verdict } = finding;
    const hasRedealt = isRedealt(played);
    if (fork) return t[verdict === "spoilt" ? "spoilt" : "astray"](fork.number, hasRedealt);
    if (verdict === "wrong-aces") return t.wrongAces;
    if (verdict !== "never-winnable") return t.unknown;
    return hasRedealt ? t.neverWithRedeals : t.never;
  }

  function wordCost(): string | null {
    if (!fork?.cost || !isCardMove(fork.made)) return null;
    const the = (card: Card): string => table.i18n.texts.value.theCard(fork.before.deck, card);
    return t.costs[fork.cost.kind](the(fork.made.card), the(fork.cost.card));
  }

  return (
    <Sheet name="review" title={t.title}>
      <p class="review-summary">
        {summary()} <strong>{wordCost()}</strong>
      </p>
      {steps.length > 0 && <Strip steps={steps} />}
      {fork && <Comparison fork={fork} isSure={finding.verdict === "spoilt"} />}
      {"index" in finding && (
        <div class="review-retry">
          <Button
            class="primary"
            icon={Rewind}
            label={t.retry}
            onClick={() => (table.dialogs.close(), goBackBy(finding))}
          />
          {!table.setup.value.stage && <p class="note">{t.isHelp}</p>}
        </div>
      )}
    </Sheet>
  );
}

export const reviewOf = (props: ReviewProps): Lazy<FunctionComponent> => ({
  default: () => <Review {...props} />,
  prepare: (table) => table.i18n.loadTexts(DIALOG_TEXTS),
});
