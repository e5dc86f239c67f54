import { useSignal } from "@preact/signals";
import { Play, UserX } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { talliesOf } from "../../engine/challenge/comparison.ts";
import { nameKey } from "../../engine/rivals.ts";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";
import { goToChallenge, openChallenges } from "./open-challenges.ts";
import { ownResult } from "./own-game.ts";
import { textsOf } from "./texts/index.ts";
import "./challenge.css";

export { prepare } from "./texts/index.ts";

/** In the statistics: how the player stands with each rival, over all the games. */
export default function Tallies(): JSX.Element | null {
  const app = useApp();
  const { rivals: t, nameless, buttons } = textsOf(app);
  const section = useRef<HTMLElement>(null);
  const asked = useSignal<string | null>(null);
  const tallies = talliesOf(app.rivals.list(), (rival) => ownResult(app, rival));
  const open = openChallenges(app);
  if (tallies.length === 0) return null;

  function forget(name: string): void {
    // The button that has the focus is about to go.
    section.current?.closest<HTMLElement>(".sheet")?.focus({ preventScroll: true });
    app.rivals.forget(name);
  }

  return (
    <section ref={section} class="tallies">
      <h3>{t.title}</h3>
      <ul>
        {tallies.map((tally) => {
          const { name } = tally;
          const isAsked = asked.value === name;
          const next = open.find((rival) => nameKey(rival.name) === nameKey(name));
          return (
            <li key={nameKey(name)}>
              <p>
                <strong>
                  <bdi>{name || nameless}</bdi>
                </strong>{" "}
                <span>{t.tally(tally)}</span>
              </p>
              <Button
                class="icon quiet"
                icon={UserX}
                label={t.forget(name || nameless)}
                pressed={isAsked}
                onClick={() => (asked.value = isAsked ? null : name)}
              />
              {isAsked && <Button class="confirm" label={t.confirm} onClick={() => forget(name)} />}
              {next && !isAsked && (
                <Button
                  icon={Play}
                  label={`${buttons.play}: ${next.setup.game.name}`}
                  onClick={() => goToChallenge(app, next)}
                />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
