import { expect, test } from "vitest";
import { press, services, sitAt } from "../../../../../tests/gaps-table.ts";
import { playOn } from "../../../../../tests/table.ts";
import { Coach } from "../../coach.ts";
import { moveCard } from "../../rules.ts";
import { solve } from "../../solver/solve.ts";
import { storyOf } from "./story.ts";

async function storyAt({ session }) {
  return storyOf(session.value, await new Coach(services()).judge(session.value));
}

test.each([1, 3, 7])("of Buchi %i shows the very move that lost, beside one that wins", async (deal) => {
  const app = await sitAt(`?game=buchi&deal=${deal}`);
  await press(app, "Colloca gli assi");
  app.play.makeMoves(...solve(app.play.state.value).moves.slice(0, 5));
  playOn(app);
  const { steps, fork } = await storyAt(app.table);
  const verdicts = app.play.session.value.states.slice(5).map((state) => solve(state).verdict);
  expect(steps.map(({ standing }) => standing === "sound")).toEqual(
    verdicts.map((each) => each === "winnable"),
  );
  expect(steps[fork.number - 1]).toEqual({ move: fork.made, standing: "mistake" });
  expect([fork.made, fork.better].map((move) => solve(moveCard(fork.before, move)).verdict)).toEqual([
    "unwinnable",
    "winnable",
  ]);
});

test("blames no move of a deal that was never winnable", async () => {
  const app = await sitAt("?game=buchi&deal=2&fill=left&suits=BCDS");
  playOn(app);
  const { steps, fork } = await storyAt(app.table);
  expect([fork, new Set(steps.map(({ standing }) => standing))]).toEqual([null, new Set(["other"])]);
});
