export const percent = (count: number, all: number): string => `${((100 * count) / all).toFixed(1)}%`;
