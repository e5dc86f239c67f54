/** Moves are plain data, so one is another if it has all of its fields. */
export function sameMove(move: unknown, other: unknown): boolean {
  if (typeof move !== "object" || typeof other !== "object" || !move || !other) return move === other;
  return Object.entries(move).every(([name, value]) => sameMove(value, other[name as keyof object]));
}
