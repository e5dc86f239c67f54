/** The record of the `n`th game: by default an unhelped first-try win of Rimpiattino. */
export const record = (n: number, changes: object = {}): object => ({
  kind: "ended",
  device: "",
  order: n,
  id: `try-${n}`,
  game: "rimpiattino",
  deal: n,
  result: "won",
  at: n,
  elapsed: 60_000,
  moves: 36,
  try: 1,
  helped: false,
  origin: "numbered",
  setSuits: false,
  rules: {},
  ...changes,
});
