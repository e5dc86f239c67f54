import { printLink } from "../../play/link.ts";
import { isCardMove, tryNumber } from "../../play/session.ts";
import { isGaps, withOptions } from "../../play/setup.ts";
import { dealName, texts } from "../texts/index.ts";
import { say } from "./attention.ts";
import { notifyOnce } from "./notices.ts";
import { outcome, session } from "./table.ts";

function lineOfText(): string {
  const t = texts.value;
  const { setup, moves, helped } = session.value;
  const name = `${t.games[setup.game]}, ${dealName(setup)}`;
  if (outcome.value !== "won") return outcome.value === "lost" ? t.share.lost(name) : t.share.deal(name);
  const how = isGaps(setup.game)
    ? t.share.inMoves(moves.filter(isCardMove).length)
    : t.atTry(Math.max(1, tryNumber(session.value)));
  return t.share.won(name, how, helped);
}

export async function share(): Promise<void> {
  // The suits of a won game would give the deal away.
  const url = new URL(printLink(withOptions(session.value.setup, { suits: null })), location.href).href;
  const text = lineOfText();
  try {
    if (navigator.share) return await navigator.share({ text, url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    say((t) => t.share.copied);
  } catch {
    notifyOnce(`share ${Date.now()}`, (t) => `${t.share.copyByHand} ${text} ${url}`);
  }
}
