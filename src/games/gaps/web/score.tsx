import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useTable } from "../../../kit/context.ts";

export function Score(): JSX.Element {
  const { i18n, game, state } = useTable();
  const { fullScore } = game.value;
  const score = useComputed(() => game.value.score(state.value)).value;
  return (
    <span class="score" role="img" aria-label={i18n.texts.value.score(score, fullScore)}>
      {score}/{fullScore}
    </span>
  );
}
