import { expect, it } from "vitest";
import { Agenda } from "./agenda.ts";
import { Meter } from "./meter.ts";

function push(agenda, priority, value) {
  const entry = agenda.push(priority);
  agenda.words[entry] = value;
}

function drain(agenda) {
  const values = [];
  for (let entry; (entry = agenda.pop());) values.push(agenda.words[entry]);
  return values;
}

it("gives the best first, and of equals the latest", () => {
  const agenda = new Agenda(1, new Meter({}));
  [5, 0, 1023, 5].forEach((priority, i) => push(agenda, priority, i));
  expect(drain(agenda)).toEqual([2, 3, 0, 1]);
  expect(agenda.hasDropped).toBe(false);
});

it("drops the worst when it is full, and says so", () => {
  const agenda = new Agenda(1, new Meter({}));
  push(agenda, 1, -1);
  let pushed = 0;
  while (!agenda.hasDropped) push(agenda, 2, pushed++);
  const values = drain(agenda);
  expect([values.length, values.includes(-1)]).toEqual([pushed, false]);
});
