import { Check, Shuffle, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useTable } from "../../../../kit/context.ts";
import { Miniature } from "../../../../kit/cards/miniature.tsx";
import { type GapsTable, wordsOf } from "../table.ts";
import { DIALOG_TEXTS } from "../texts/index.ts";
import type { Step } from "./story.ts";

/** The moves in their order, scrolled to the one that lost. */
export function Strip({ steps }: { steps: readonly Step[] }): JSX.Element {
  const table = useTable<GapsTable>();
  const t = wordsOf(table, DIALOG_TEXTS).review;
  const { deck } = table.game.value;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const mistake = list.current!.querySelector<HTMLElement>(".step-mistake");
    if (mistake)
      list.current!.scrollLeft = mistake.offsetLeft - (list.current!.clientWidth - mistake.clientWidth) / 2;
  }, []);

  return (
    <ol ref={list} class="review-strip" tabIndex={0} aria-label={t.moves}>
      {steps.map(({ move, standing }, index) => (
        <li key={index} class={`step-${standing}`}>
          {"card" in move ? <Miniature deck={deck} card={move.card} /> : <Shuffle aria-hidden="true" />}
          <span class="step-mark" aria-hidden="true">
            {index + 1}
            {standing === "sound" ? <Check /> : standing === "mistake" && <X />}
          </span>
          <span class="unseen">
            {"card" in move ? table.i18n.texts.value.theCard(deck, move.card) : t.redeal}
            {t.standings[standing]}
          </span>
        </li>
      ))}
    </ol>
  );
}
