import type { Board } from "../../engine/board.ts";
import { cardElement } from "./elements.ts";
import "./celebration.css";

const COINS = 36;

/** A wave runs along the rows, and coins are tossed up. Both end at once when `signal` aborts. */
export function celebrate({ rows }: Board, signal: AbortSignal): void {
  if (signal.aborted) return;
  const endOnAbort = (animation?: Animation): void =>
    signal.addEventListener("abort", () => animation?.cancel());
  for (const { at } of rows.flat()) {
    const wave = cardElement(at)?.animate(
      { transform: ["none", "translateY(-22%) rotate(-4deg) scale(1.12)", "none"] },
      { duration: 520, delay: 250 + at.place * 60 + at.row * 90, easing: "ease-in-out" },
    );
    endOnAbort(wave);
  }
  for (let i = 0; i < COINS; i++) {
    const coin = document.body.appendChild(document.createElement("span"));
    coin.className = "suit-sign denari tossed";
    const [across, up, spin] = [
      (Math.random() - 0.5) * 110,
      55 + Math.random() * 45,
      720 + Math.random() * 1080,
    ];
    const at = (share: number, height: number): string =>
      `translate(${across * share}vw, ${-height}vh) rotateY(${spin * share}deg)`;
    const toss = coin.animate(
      [
        { transform: at(0, 0), easing: "ease-out" },
        { transform: at(0.65, up), easing: "ease-in" },
        { transform: at(1, 0) },
      ],
      { duration: 1700, delay: 200 + i * 35 },
    );
    toss.onfinish = toss.oncancel = () => coin.remove();
    endOnAbort(toss);
  }
}
