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
});

it("favours new entries once it is half full and may not grow, and drops none", () => {
  const agenda = new Agenda(1, new Meter({ memory: 9000, nodes: 1 }));
  // It has room for 48.
  for (let value = 0; value < 28; value++) push(agenda, 30 - value, value);
  expect(drain(agenda)).toEqual([27, 26, 25, ...Array(25).keys()]);
});
