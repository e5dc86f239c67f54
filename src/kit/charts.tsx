import type { ComponentChildren, JSX } from "preact";
import { useTable } from "./context.ts";

const PLOT = { left: 36, right: 312, top: 8, bottom: 118 };

const across = (share: number): number => PLOT.left + share * (PLOT.right - PLOT.left);
const up = (share: number): number =>
  PLOT.bottom - Math.min(1, Math.max(0, share)) * (PLOT.bottom - PLOT.top);

function Frame({ caption, children }: { caption: string; children: ComponentChildren }): JSX.Element {
  const t = useTable().i18n.texts.value;
  return (
    <figure class="chart">
      <svg viewBox="0 0 320 134" aria-hidden="true">
        {[0, 0.5, 1].map((level) => (
          <g key={level}>
            <path class="grid" d={`M${PLOT.left} ${up(level)}H${PLOT.right}`} />
            <text x={PLOT.left - 4} y={up(level) + 3} text-anchor="end">
              {t.percent(level, 0)}
            </text>
          </g>
        ))}
        {children}
      </svg>
      <figcaption aria-live="polite">{caption}</figcaption>
    </figure>
  );
}

const MOST_POINTS = 140;

/** The running share of wins, against `chance` and the band in which chance stays 95% of the time. */
export function RunningShare({
  caption,
  wins,
  chance,
}: {
  caption: string;
  wins: readonly boolean[];
  chance: number;
}): JSX.Element {
  const t = useTable().i18n.texts.value;
  const every = Math.ceil(wins.length / MOST_POINTS);
  let won = 0;
  const points = wins.flatMap((isWin, i) => {
    won += Number(isWin);
    const played = i + 1;
    if ((wins.length - played) % every !== 0) return [];
    const spread = 1.96 * Math.sqrt((chance * (1 - chance)) / played);
    return [
      {
        x: across(played / wins.length),
        y: up(won / played),
        high: up(chance + spread),
        low: up(chance - spread),
      },
    ];
  });
  const line = [...points.slice(0, 1).map((first) => ({ ...first, x: PLOT.left })), ...points];
  const band = [
    ...line.map(({ x, high }) => `${x},${high}`),
    ...line.map(({ x, low }) => `${x},${low}`).reverse(),
  ];
  return (
    <Frame caption={caption}>
      <polygon class="band" points={band.join(" ")} />
      <path class="chance" d={`M${PLOT.left} ${up(chance)}H${PLOT.right}`} />
      <text x={PLOT.left - 4} y={up(chance) + 3} text-anchor="end">
        {t.percent(chance)}
      </text>
      <polyline class="line" points={line.map(({ x, y }) => `${x},${y}`).join(" ")} />
      <text x={PLOT.right} y={PLOT.bottom + 12} text-anchor="end">
        {t.number(wins.length)}
      </text>
    </Frame>
  );
}

/** The share of wins in the latest `window` games, as it went. There must be more games than that. */
export function MovingShare({
  caption,
  wins,
  window,
}: {
  caption: string;
  wins: readonly boolean[];
  window: number;
}): JSX.Element {
  const steps = Math.min(MOST_POINTS, wins.length - window);
  const points = Array.from({ length: steps + 1 }, (_, step) => {
    const first = Math.round((step / steps) * (wins.length - window));
    return `${across(step / steps)},${up(wins.slice(first, first + window).filter(Boolean).length / window)}`;
  });
  return (
    <Frame caption={caption}>
      <polyline class="line" points={points.join(" ")} />
    </Frame>
  );
}
