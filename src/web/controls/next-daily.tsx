import { useSignal, useSignalEffect } from "@preact/signals";
import { CalendarDays } from "lucide-preact";
import type { JSX } from "preact";
import { statusOf } from "../../engine/calendar.ts";
import type { Game } from "../../engine/game.ts";
import { recordsOf } from "../../engine/history.ts";
import type { Setup } from "../../engine/setup.ts";
import { nameOf } from "../../engine/variant.ts";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";

/**
 * A daily deal of today that takes skill and is not yet won. It is of the game that the player played last,
 * or else of one with the deck on the table, so that the cards are known.
 */
export async function nextDaily({ games, store, play, today, navigation }: AppState): Promise<Setup | null> {
  const history = store.loadHistory();
  const played = recordsOf(history).map(({ game }) => game);
  const lastPlayed = ({ id }: Game): number => played.lastIndexOf(id);
  const hasDeck = ({ deck }: Game): number => Number(deck === play.game.peek().deck);
  const candidates = games
    .filter(({ genre }) => genre === "skill")
    .sort((a, b) => lastPlayed(b) - lastPlayed(a) || hasDeck(b) - hasDeck(a));
  const day = today.value;
  for (const game of candidates) {
    const setup = await navigation.dealOfDay(game, day);
    if (statusOf(setup, [], history) !== "won") return setup;
  }
  return null;
}

/** After a daily win. */
export function NextDaily(): JSX.Element | null {
  const app = useApp();
  const next = useSignal<Setup | null>(null);
  useSignalEffect(
    () =>
      void nextDaily(app).then(
        (setup) => (next.value = setup),
        () => {},
      ),
  );
  const setup = next.value;
  if (!setup) return null;
  const label = app.i18n.texts.value.daily.ofGame(nameOf(setup));
  return <Button icon={CalendarDays} label={label} onClick={() => app.navigation.openDeal(setup)} />;
}
