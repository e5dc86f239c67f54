import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { readDealNumber } from "../../cards/deal.ts";
import { GameError } from "../../cards/error.ts";
import { rankOf } from "../../cards/card.ts";
import { LayoutError } from "../../cards/notation/error.ts";
import { type LayoutWarning, readDealText } from "../../cards/notation/read.ts";
import { findGame } from "../../engine/game.ts";
import { preferredOptions } from "../../engine/settings.ts";
import { numberedSetup, type Setup, withOptions } from "../../engine/setup.ts";
import { readTyped } from "../../engine/typed.ts";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import type { AppState } from "../state/app.ts";
import { ERROR_TEXTS, wordError } from "../texts/errors.ts";
import { GameTabs } from "./parts.tsx";
import { prepareWithAbouts, useDialogTexts } from "./texts/index.ts";

export const prepare = (app: AppState): Promise<unknown> =>
  Promise.all([prepareWithAbouts(app), app.i18n.loadTexts(ERROR_TEXTS)]);

export default function OwnDeal(): JSX.Element {
  const app = useApp();
  const { draft } = app;
  const t = useDialogTexts();
  const game = useSignal(app.play.game.peek());
  /** What was found wrong holds for one text and one game. */
  const finding = useSignal<{ about: string; fault: GameError | LayoutWarning } | null>(null);
  const about = `${game.value.id} ${draft.value}`;
  const fault = finding.value?.about === about ? finding.value.fault : null;
  const { deck } = game.value;

  function read(): { setup: Setup; warning: LayoutWarning | null } {
    const options = preferredOptions(game.value, app.settings.value);
    const number = readDealText(draft.value);
    if (number !== null)
      return {
        setup: withOptions(numberedSetup(game.value, readDealNumber(number)), options),
        warning: null,
      };
    return readTyped(game.value, draft.value, app.games, options);
  }

  const wordGame = (id: string): string => t.ownDeal.otherGame(findGame(app.games, id).name, game.value.name);

  function wordFault(error: GameError): string {
    const errors = app.i18n.textsOf(ERROR_TEXTS);
    if (!(error instanceof LayoutError)) return wordError(errors, error, deck);
    const { reason, gaps, missing, doubled } = error;
    if (error.game) return `${wordGame(error.game)} ${wordError(errors, error, deck)}`;
    if (reason === "no-cards") return t.ownDeal.noCards;
    if (gaps === null) return wordError(errors, reason ? new GameError(reason, error.message) : error, deck);
    const isAll =
      error.code === "wrong-cards" && doubled.length === 0 && missing.every((card) => rankOf(card) === 1);
    return isAll
      ? t.ownDeal.wrongGaps(gaps)
      : `${t.ownDeal.wrongGaps(gaps)} ${wordError(errors, error, deck)}`;
  }

  function wordWarning(warning: LayoutWarning): string {
    const { otherShape, goOn } = t.ownDeal;
    const said =
      warning.code === "other-shape"
        ? otherShape(warning.found.join(", "), warning.expected.join(", "))
        : wordGame(warning.game);
    return `${said} ${goOn}`;
  }

  /** A warning stops the first press, and the second goes ahead. */
  async function submit(solves: boolean): Promise<void> {
    try {
      const { setup, warning } = read();
      if (warning && !fault) return void (finding.value = { about, fault: warning });
      const isOpen = await (solves ? app.navigation.open(setup) : app.navigation.openDeal(setup));
      app.dialogs.close();
      if (isOpen && solves) app.views.current.value.solve?.();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      finding.value = { about, fault: error };
    }
  }

  return (
    <Sheet name="own-deal" title={t.titles.ownDeal}>
      <GameTabs game={game} />
      <label class="field">
        {t.ownDeal.label}
        <textarea
          rows={4}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="characters"
          aria-describedby="layout-help"
          aria-invalid={fault !== null}
          value={draft.value}
          onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        />
      </label>
      {fault && (
        <p class="fault" role="alert">
          {fault instanceof GameError ? wordFault(fault) : wordWarning(fault)}
        </p>
      )}
      <div class="row">
        <Button class="primary" label={t.ownDeal.play} onClick={() => submit(false)} />
        <Button label={t.ownDeal.solve} onClick={() => submit(true)} />
      </div>
      <p id="layout-help" class="note">
        {app.views.aboutOf(game.value).typing} {t.ownDeal.spelling[deck.name]}
      </p>
    </Sheet>
  );
}
