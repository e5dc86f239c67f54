import type { Performance } from "../../../engine/challenge/performance.ts";
import type { Person } from "../../../engine/challenge/player.ts";
import { comparisonOf } from "../../../engine/challenge/ranking.ts";
import type { Game } from "../../../engine/game.ts";
import type { AppState } from "../../state/app.ts";
import type { Standings } from "../standings.ts";
import type italian from "./challenge.it.ts";

const CHALLENGE_TEXTS = import.meta.glob<typeof italian>("./challenge.*.ts", { import: "default" });

export const prepare = (app: AppState): Promise<unknown> => app.i18n.loadTexts(CHALLENGE_TEXTS);

export const textsOf = (app: AppState): typeof italian => app.i18n.textsOf(CHALLENGE_TEXTS);

/** A result in a few words that follow "I" or a name: "won on the second try". */
export function featOf(app: AppState, game: Game, performance: Performance): string {
  const t = textsOf(app).feats;
  const { atTry, duration } = app.i18n.texts.value;
  const { won, score, helped, elapsed } = performance;
  if (!won) return t.placed(score, game.fullScore);
  const isTryTold = game.genre === "luck" || performance.try > 1;
  return [
    t.won,
    isTryTold && atTry(performance.try),
    game.genre !== "luck" && t.inTime(duration(elapsed)),
    helped && t.helped,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A result with every figure that its place may rest on. */
export function detailsOf(app: AppState, game: Game, performance: Performance): string {
  const t = textsOf(app).feats;
  const { won, score, redeals, undos } = performance;
  if (!won) return t.cards(score, game.fullScore);
  const details = [
    featOf(app, game, performance),
    redeals > 0 && t.redeals(redeals),
    undos > 0 && t.undos(undos),
  ];
  return details.filter(Boolean).join(", ");
}

export function nameOfPerson(app: AppState, { name, namesake }: Person): string {
  return (name || textsOf(app).nameless) + (namesake > 1 ? ` (${namesake})` : "");
}

export const namesOf = (app: AppState, people: readonly Person[]): string =>
  textsOf(app).list(people.map((person) => nameOfPerson(app, person)));

const MOST_NAMED = 5;

/** A group is known by its first few names. */
export function nameOfGroup(app: AppState, people: readonly Person[]): string {
  if (people.length <= MOST_NAMED) return namesOf(app, people);
  const t = textsOf(app);
  const named = people.slice(0, MOST_NAMED - 1).map((person) => nameOfPerson(app, person));
  return t.list([...named, t.others(people.length - named.length)]);
}

/** A name in a ranking, where the player's own is marked. */
export const labelOf = (app: AppState, person: Person, isOwn: boolean): string =>
  isOwn ? textsOf(app).you(person.name && nameOfPerson(app, person)) : nameOfPerson(app, person);

/** How the player stands. Empty until they and another have a result. */
export function comparisonIn(app: AppState, { setup, own, others, ranking }: Standings): string {
  const t = textsOf(app).comparisons;
  if (!own || others.length === 0) return "";
  if (others.length > 1) {
    const isShared = others.some(({ place }) => place === own.place);
    return t.place(own.place, ranking.length, isShared);
  }
  const [{ person, performance }] = others;
  return t[comparisonOf(setup.game, own.performance, performance)](nameOfPerson(app, person));
}
