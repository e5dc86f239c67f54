import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../../../../kit/button.tsx";
import { RunningShare } from "../../../../kit/charts.tsx";
import { useTable } from "../../../../kit/context.ts";
import { ARRANGEMENTS, playArrangement } from "../../arrangements.ts";
import { rimpiattinoLayout } from "../../deals.ts";
import { CHANCE_OF_WINNING } from "../../figures.ts";
import { ODDS_TEXTS } from "./texts/index.ts";

const BATCHES = [10, 100, 1000];

/** Plays `count` random deals, one try each: true for a win. On unseen cards every arrangement is as good as another. */
export const simulate = (count: number, random: () => number): boolean[] =>
  Array.from({ length: count }, () => playArrangement(rimpiattinoLayout(random()), ARRANGEMENTS[0]).won);

/** Each press adds fresh deals, so the share of wins is seen to settle. */
export function Simulation(): JSX.Element {
  const { i18n, random } = useTable();
  const { number, percent } = i18n.texts.value;
  const t = i18n.textsOf(ODDS_TEXTS).simulation;
  const wins = useSignal<readonly boolean[]>([]);
  const played = wins.value.length;
  const won = wins.value.filter(Boolean).length;
  const chance = percent(CHANCE_OF_WINNING);
  return (
    <section class="prose simulation">
      <p>{t.intro}</p>
      <div class="row">
        {BATCHES.map((count) => (
          <Button
            key={count}
            class="primary"
            label={t.play(number(count))}
            onClick={() => (wins.value = wins.value.concat(simulate(count, random)))}
          />
        ))}
      </div>
      <RunningShare
        caption={
          played ? t.result(number(won), number(played), percent(won / played), chance) : t.empty(chance)
        }
        wins={wins.value}
        chance={CHANCE_OF_WINNING}
      />
    </section>
  );
}
