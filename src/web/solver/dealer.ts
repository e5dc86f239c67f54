import type { Grade } from "../../games/gaps/grade.ts";
import type { Fill } from "../../games/gaps/position.ts";
import { numberedSetup, type Setup, withOptions } from "../../play/setup.ts";
import { randomDeal } from "../state/table.ts";
import { errands } from "./thread.ts";

type Wish = [game: "lacune" | "buchi", fill: Fill, grade: Grade | null];

/** The next deal is proved ahead of time, so that a new game is there at once. */
const stock = new Map<string, Promise<Setup | null>>();

export function stockDeal(...wish: Wish): void {
  if (stock.has(wish.join())) return;
  const [game, fill, wanted] = wish;
  const setup = errands
    .ask((solver) => solver.findWinnableDeal(game, fill, randomDeal(), wanted ?? undefined))
    .then(
      ({ deal, grade }) => ({ ...withOptions(numberedSetup(game, deal), { fill }), grade }),
      () => null,
    );
  stock.set(wish.join(), setup);
}

/** Null if the solver fails. */
export function winnableSetup(...wish: Wish): Promise<Setup | null> {
  stockDeal(...wish);
  const setup = stock.get(wish.join())!;
  stock.delete(wish.join());
  return setup;
}
