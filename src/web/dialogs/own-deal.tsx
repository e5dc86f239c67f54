import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { readDealNumber } from "../../cards/deal.ts";
import { GameError } from "../../cards/error.ts";
import { LayoutError } from "../../cards/notation/error.ts";
import { readLayout } from "../../cards/notation/read.ts";
import {
  deckOf,
  DEFAULT_OPTIONS,
  type GameId,
  isGaps,
  numberedSetup,
  type Setup,
  withOptions,
} from "../../play/setup.ts";
import { Button } from "../controls/button.tsx";
import { closeDialog, openDialog } from "../state/address.ts";
import { revealWinning, watchSolution } from "../state/help.ts";
import { open, preferredOptions } from "../state/opening.ts";
import { setup } from "../state/table.ts";
import { wordLayoutError } from "../texts/errors.ts";
import { texts, type Wording } from "../texts/index.ts";
import { GameTabs } from "./parts.tsx";

/** Kept while the page lives: forty typed cards must not go with a stray tap. */
let draft = "";

function readSetup(game: GameId, text: string): Setup {
  if (/^\s*\d+\s*$/.test(text)) return numberedSetup(game, readDealNumber(text));
  return { game, layout: readLayout(deckOf(game), text), options: DEFAULT_OPTIONS };
}

function solve(game: GameId): void {
  if (isGaps(game)) {
    closeDialog();
    void watchSolution();
  } else {
    revealWinning();
    openDialog("map");
  }
}

export function OwnDeal(): JSX.Element {
  const t = texts.value;
  const game = useSignal(setup.peek().game);
  const fault = useSignal<Wording | null>(null);
  const deck = deckOf(game.value);

  function submit(then: (game: GameId) => void): void {
    try {
      open(withOptions(readSetup(game.value, draft), preferredOptions(game.value)));
      then(game.value);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      fault.value =
        error instanceof LayoutError ? wordLayoutError(error, deck) : (t) => t.inputErrors[error.code];
    }
  }

  return (
    <>
      <GameTabs value={game.value} onChange={(chosen) => (game.value = chosen)} />
      <label class="field">
        {t.ownDeal.label}
        <textarea
          rows={4}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="characters"
          aria-describedby="layout-help"
          aria-invalid={fault.value !== null}
          value={draft}
          onInput={({ currentTarget }) => (draft = currentTarget.value)}
        />
      </label>
      {fault.value && (
        <p class="fault" role="alert">
          {fault.value(t)}
        </p>
      )}
      <div class="row">
        <Button class="primary" label={t.ownDeal.play} onClick={() => submit(closeDialog)} />
        <Button label={t.ownDeal.solve} onClick={() => submit(solve)} />
      </div>
      <p id="layout-help" class="note">
        {t.ownDeal.order[isGaps(game.value) ? "gaps" : "rimpiattino"]} {t.ownDeal.spelling[deck.name]}
      </p>
    </>
  );
}
