import { useSignal } from "@preact/signals";
import { Play, UserX } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { Challenge } from "../../engine/challenge/group.ts";
import { peopleOf, type Person } from "../../engine/challenge/player.ts";
import { resultOf, type Comparison, comparisonOf } from "../../engine/challenge/ranking.ts";
import type { Setup } from "../../engine/setup.ts";
import type { StoredFacts } from "../../engine/storage/facts.ts";
import { challengesKey } from "../../engine/storage/format.ts";
import { nameOf } from "../../engine/variant.ts";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";
import { changeFacts, factsIn } from "./facts.ts";
import { ownId, playersIn } from "./self.ts";
import { goToDeal, othersIn, othersInListed, ownResults } from "./standings.ts";
import { nameOfPerson, nameOfGroup, textsOf } from "./texts/index.ts";
import "./challenge.css";

export { prepare } from "./texts/index.ts";

/** The player's wins, draws and losses against someone, and the deals that only they have played, the latest first. */
type HeadToHead = Record<Comparison, number> & { readonly person: Person; readonly open: Setup[] };

/** A deal counts once, in however many groups it was sent. */
export function talliesOf(app: AppState): HeadToHead[] {
  const facts = factsIn(app);
  const byDeal = new Map<string, Challenge[]>();
  for (const challenge of facts.challenges()) {
    const key = challengesKey(challenge.setup);
    byDeal.set(key, [...(byDeal.get(key) ?? []), challenge]);
  }
  const [self] = peopleOf(playersIn(app), [ownId(app)]);
  const tallies = othersIn(app, ...facts.groups()).map((person): HeadToHead => ({
    person,
    better: 0,
    draw: 0,
    worse: 0,
    open: [],
  }));
  for (const challenges of byDeal.values()) {
    const [{ setup }] = challenges;
    const results = [...challenges.flatMap((each) => each.results), ...ownResults(app, setup, self.id)];
    const own = resultOf(self, results);
    for (const tally of tallies) {
      const theirs = resultOf(tally.person, results);
      if (theirs && own) tally[comparisonOf(setup.game, own.performance, theirs.performance)]++;
      else if (theirs) tally.open.push(setup);
    }
  }
  return tallies;
}

interface EntryProps {
  readonly name: string;
  readonly note: string;
  readonly confirm: string;
  forgetIn(facts: StoredFacts): void;
  readonly children?: ComponentChildren;
}

/** Someone or a group, which two presses forget. */
function Entry({ name, note, confirm, forgetIn, children }: EntryProps): JSX.Element {
  const app = useApp();
  const t = textsOf(app).tallies;
  const isAsked = useSignal(false);

  function forget(): void {
    // The button that has the focus is about to go.
    const sheet = document.activeElement?.closest<HTMLElement>(".sheet");
    sheet?.focus({ preventScroll: true });
    app.groups.linked.value = null;
    changeFacts(app, forgetIn);
  }

  return (
    <li>
      <p>
        <strong>
          <bdi>{name}</bdi>
        </strong>{" "}
        <span>{note}</span>
      </p>
      <Button
        class="icon quiet"
        icon={UserX}
        label={t.forget(name)}
        pressed={isAsked.value}
        onClick={() => (isAsked.value = !isAsked.value)}
      />
      {isAsked.value ? <Button class="confirm" label={confirm} onClick={forget} /> : children}
    </li>
  );
}

/** In the statistics: how the player stands with each of the others over all the games, and their groups. */
export default function Tallies(): JSX.Element | null {
  const app = useApp();
  const { tallies: t, buttons } = textsOf(app);
  const tallies = talliesOf(app);
  const groups = factsIn(app)
    .groups()
    .filter((group) => othersIn(app, group).length > 0);
  if (tallies.length === 0) return null;

  return (
    <section class="tallies">
      <h3>{t.title}</h3>
      <ul>
        {tallies.map(({ person, open, ...counts }) => (
          <Entry
            key={person.id}
            name={nameOfPerson(app, person)}
            note={t.tally(counts, open.length)}
            confirm={t.confirmPlayer}
            forgetIn={(facts) => facts.forgetPlayers(person.ids, ownId(app))}
          >
            {open.length > 0 && (
              <Button
                icon={Play}
                label={`${buttons.play}: ${nameOf(open[0])}`}
                onClick={() => goToDeal(app, open[0])}
              />
            )}
          </Entry>
        ))}
      </ul>
      <h3>{t.groups}</h3>
      <ul>
        {groups.map((group) => (
          <Entry
            key={group.id}
            name={t.groupWith(nameOfGroup(app, othersInListed(app, group)))}
            note={group.daily ? t.daily(nameOf(group.daily)) : ""}
            confirm={t.confirmGroup}
            forgetIn={(facts) => facts.forgetGroup(group.id, ownId(app))}
          />
        ))}
      </ul>
    </section>
  );
}
