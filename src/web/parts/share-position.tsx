import { Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { printLink } from "../../engine/link.ts";
import { nameOf } from "../../engine/variant.ts";
import { Button } from "../../kit/button.tsx";
import type { AppState } from "../state/app.ts";
import { useApp } from "./page.tsx";
import { sendLink } from "./share.ts";

/** To the cards as they lie on screen, with the rule and the redeals left. Null if there is nothing to play. */
export function positionLink({ play, shown }: AppState): string | null {
  const [game, state] = [play.game.value, shown.state.value];
  return game.positionOf && game.outcome(state) === "playing"
    ? printLink({ game, ...game.positionOf(state) })
    : null;
}

export function SharePosition({ look }: { look?: string }): JSX.Element | null {
  const app = useApp();
  const { buttons, share } = app.i18n.texts.value;
  const link = positionLink(app);
  if (!link) return null;
  const send = () => sendLink(app, share.position(nameOf(app.play.setup.value)), link);
  return <Button class={look} icon={Share2} label={buttons.sharePosition} onClick={send} />;
}
