/** The values of an option that a game takes, among its named ones and the smallest numbers. */
export function valuesOf(game, name) {
  const takes = (value) => {
    try {
      return game.optionReaders[name](String(value)) === value;
    } catch {
      return false;
    }
  };
  return [...Object.keys(game.optionWords?.[name]?.values ?? {}), 0, 1, 2, 3].filter(takes);
}
