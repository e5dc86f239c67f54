import { Send } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { compare } from "../../engine/challenge/comparison.ts";
import { MOST_MOVES } from "../../engine/challenge/fragment.ts";
import { challengeLink } from "../../engine/challenge/link.ts";
import { cleanName } from "../../engine/challenge/name.ts";
import { printLink } from "../../engine/link.ts";
import { LONGEST_NAME, type RivalGame } from "../../engine/rivals.ts";
import { asDealt } from "../../engine/setup.ts";
import { Sheet } from "../../kit/sheet.tsx";
import { useApp } from "../parts/page.tsx";
import { sendLink } from "../parts/share.ts";
import type { AppState } from "../state/app.ts";
import { gameToSend } from "./own-game.ts";
import { rematchOnTable } from "./rematch.ts";
import { featOf, textsOf } from "./texts/index.ts";

/** The words that go with the link. */
function messageOf(app: AppState, { setup, performance }: RivalGame, answered?: RivalGame): string {
  const t = textsOf(app).message;
  const { game, day } = setup;
  const title = day
    ? `${game.name}, ${app.i18n.texts.value.day(day, { day: "numeric", month: "long" })}`
    : game.name;
  const ending = answered
    ? t.reply[compare(game, performance, answered.performance).verdict]
    : t.invitation(performance.won);
  const isRematch = !answered && !!rematchOnTable(app);
  return `${isRematch ? t.rematch(title) : title}. ${t.own(featOf(app, game, performance))} ${ending}`;
}

function send(app: AppState, answered?: RivalGame): Promise<void> {
  const sent = gameToSend(app)!;
  const fits = sent.moves.length <= MOST_MOVES;
  const link = fits ? challengeLink({ sent, answered }) : printLink(asDealt(sent.setup));
  return sendLink(app, messageOf(app, sent, answered), link);
}

function AskName({ answered }: { answered?: RivalGame }): JSX.Element | null {
  const app = useApp();
  const t = textsOf(app);
  const field = useRef<HTMLInputElement>(null);
  const noteId = useId();
  useLayoutEffect(() => field.current?.focus(), []);
  const sent = gameToSend(app);
  // Another tab may restart the game.
  useEffect(() => void (sent || app.dialogs.close()));
  if (!sent) return null;

  function submit(event: Event): void {
    event.preventDefault();
    app.changeSettings({ playerName: cleanName(field.current!.value) });
    void send(app, answered);
  }

  return (
    <Sheet name="challenge" title={answered ? t.buttons.reply : t.buttons.challenge}>
      <form onSubmit={submit}>
        <label class="field">
          {t.name.label}
          <input
            ref={field}
            type="text"
            autocomplete="given-name"
            enterkeyhint="send"
            maxLength={LONGEST_NAME}
            defaultValue={rematchOnTable(app)?.ownName}
            aria-describedby={noteId}
          />
        </label>
        <button class="button primary">
          <Send aria-hidden="true" /> {t.buttons.send}
        </button>
      </form>
      <p id={noteId} class="note">
        {t.name.note}
      </p>
      <blockquote>{messageOf(app, sent, answered)}</blockquote>
    </Sheet>
  );
}

/** Sends the player's game on this deal, as the reply to `answered` if there is one. The first time, it asks for a name. */
export function sendChallenge(app: AppState, answered?: RivalGame): Promise<void> {
  if (app.settings.value.playerName !== null) return send(app, answered);
  const Dialog = (): JSX.Element => <AskName answered={answered} />;
  return app.dialogs.open(async () => ({ default: Dialog }));
}
