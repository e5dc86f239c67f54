import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { splitAddress } from "../../cards/address.ts";
import { readDealNumber } from "../../cards/deal.ts";
import { GameError } from "../../cards/error.ts";
import { isLink } from "../../cards/notation/link.ts";
import { LayoutReader } from "../../cards/notation/read.ts";
import type { Options } from "../../engine/game.ts";
import { LinkError } from "../../engine/link.ts";
import { preferredOptions } from "../../engine/settings.ts";
import { numberedSetup, type Setup, withOptions } from "../../engine/setup.ts";
import { printTyped, readDealText, typedSetup } from "../../engine/typed.ts";
import { Button } from "../../kit/button.tsx";
import { usePage } from "../parts/page.tsx";
import { Fault, Sheet } from "../../kit/sheet.tsx";
import type { AppState } from "../state/app.ts";
import { ERROR_TEXTS, wordError } from "../texts/errors.ts";
import { GameTabs } from "./parts.tsx";
import { prepareWithAbouts, useDialogTexts } from "./texts/index.ts";
import "./own-deal.css";

export const prepare = (app: AppState): Promise<unknown> =>
  Promise.all([prepareWithAbouts(app), app.i18n.loadTexts(ERROR_TEXTS)]);

const FEWEST_LINES = 4;
const MOST_LINES = 15;

/** The reader would take only the cards of such a link, and lose the friends' results. */
const holdsChallenge = (text: string): boolean =>
  text.split(/[\s<>()"]/).some((word) => isLink(word) && splitAddress(word).fragment !== "");

/** The table as it stands, with the redeals that are left. */
function tableText({ play, isUpright }: AppState, usual: Options): string {
  const setup = play.setup.value;
  const { options } = setup.game.positionOf?.(play.state.value) ?? setup;
  return printTyped({ ...setup, options }, play.board.value, usual, isUpright.value);
}

export default function OwnDeal(): JSX.Element {
  const { app, openLink } = usePage();
  const { draft, play } = app;
  const t = useDialogTexts();
  const game = useSignal(play.game.peek());
  const usual = preferredOptions(game.value, app.settings.value);
  const isOnTable = game.value === play.game.value;
  const text = draft.value ?? (isOnTable ? tableText(app, usual) : "");
  /** An error holds for one text and one game. */
  const refused = useSignal<{ about: string; error: GameError } | null>(null);
  const about = `${game.value.id} ${text}`;
  const error = refused.value?.about === about ? refused.value.error : null;
  const { deck } = game.value;
  // A box that was left empty opens with the table's cards again.
  useEffect(() => () => void (draft.value ||= null), []);

  function read(): Setup {
    const number = readDealText(text);
    if (number === null)
      return typedSetup(game.value, new LayoutReader(game.value, app.games).read(text), usual);
    return withOptions(numberedSetup(game.value, readDealNumber(number)), usual);
  }

  async function submit(solves: boolean): Promise<void> {
    try {
      if (!solves && holdsChallenge(text)) return await openLink(text).then(() => void (draft.value = null));
      const isOpen = await (solves ? app.navigation.open(read()) : app.navigation.openDeal(read()));
      app.dialogs.close();
      if (isOpen) draft.value = null;
      if (isOpen && solves) app.views.current.value.solve?.();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      refused.value = { about, error: error instanceof LinkError ? error.reason : error };
    }
  }

  return (
    <Sheet name="own-deal" title={t.titles.ownDeal}>
      <GameTabs game={game} />
      <label class="field">
        {t.ownDeal.label}
        <textarea
          class="typed-cards"
          rows={Math.min(Math.max(text.split("\n").length, FEWEST_LINES), MOST_LINES)}
          wrap={text.includes("\n") ? "off" : "soft"}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="characters"
          aria-describedby="layout-help"
          aria-invalid={error !== null}
          value={text}
          onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        />
      </label>
      {error && <Fault>{wordError(app.i18n.textsOf(ERROR_TEXTS), error, deck)}</Fault>}
      <div class="row">
        <Button class="primary" label={t.ownDeal.play} onClick={() => submit(false)} />
        <Button label={t.ownDeal.solve} onClick={() => submit(true)} />
        <Button label={t.ownDeal.clear} onClick={() => (draft.value = "")} />
      </div>
      <p id="layout-help" class="note">
        {app.views.aboutOf(game.value).typing} {t.ownDeal.spelling[deck.name]}
      </p>
    </Sheet>
  );
}
