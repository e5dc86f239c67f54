import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { addDays, readDay } from "../../play/daily.ts";
import type { GameId } from "../../play/setup.ts";
import { Button } from "../controls/button.tsx";
import { openDay } from "../state/opening.ts";
import { today } from "../state/today.ts";
import { texts } from "../texts/index.ts";
import { GameTiles } from "./games.tsx";
import { useRecords } from "./use-records.ts";

export function Daily(): JSX.Element {
  const t = texts.value.daily;
  const chosen = useSignal<string | null>(null);
  const day = chosen.value ?? today.value;
  const wins = useRecords().value?.filter((record) => record.day === day && record.result === "won") ?? [];
  const isWon = (game: GameId): boolean => wins.some((record) => record.game === game);

  function choose(text: string): void {
    try {
      chosen.value = readDay(text, today.value);
    } catch {
      // Half typed, or in the future: the field goes back to the last good day when it is left.
    }
  }

  return (
    <>
      <p class="note">{t.intro}</p>
      <div class="row">
        <Button class="icon" icon={ChevronLeft} label={t.earlier} onClick={() => choose(addDays(day, -1))} />
        <input
          type="date"
          aria-label={t.day}
          value={day}
          max={today.value}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
          onBlur={({ currentTarget }) => (currentTarget.value = day)}
        />
        <Button
          class="icon"
          icon={ChevronRight}
          label={t.later}
          disabled={day >= today.value}
          onClick={() => choose(addDays(day, 1))}
        />
      </div>
      <GameTiles
        note={(game) => (isWon(game) ? t.won : t.open)}
        isMarked={isWon}
        onChoose={(game) => openDay(game, day)}
      />
    </>
  );
}
