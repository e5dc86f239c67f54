import type { JSX } from "preact";

import { texts } from "../texts/index.ts";
import { Spot } from "./spot.tsx";
import { shownBoard } from "./view.ts";

export function Tray(): JSX.Element | null {
  const { tray, trayHolds } = shownBoard.value;
  if (tray.length === 0) return null;
  return (
    <div class="tray-area">
      <div class="tray" role="group" aria-label={texts.value.names[trayHolds]}>
        {tray.map((cell) => (
          <Spot key={cell.at.place} cell={cell} />
        ))}
      </div>
    </div>
  );
}
