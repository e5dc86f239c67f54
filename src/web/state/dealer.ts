import { dailyBegun } from "../../engine/calendar.ts";
import { dailySetup, latestDay, localDay } from "../../engine/daily.ts";
import { type Game, offersLevels, type Options } from "../../engine/game.ts";
import { recordsOf } from "../../engine/history.ts";
import type { Level } from "../../engine/level.ts";
import { readLink } from "../../engine/link.ts";
import { canUndo, isLeft, isUnfinished, resume, type Save } from "../../engine/session.ts";
import { preferredLevel, preferredOptions, stageKey } from "../../engine/settings.ts";
import {
  entriesOf,
  numberedSetup,
  rulesKey,
  type Setup,
  stageSetup,
  withOptions,
} from "../../engine/setup.ts";
import type { Table } from "../../kit/table.ts";
import type { I18n } from "../../kit/texts/index.ts";
import type { Dependencies } from "./dependencies.ts";
import { createLevelDealer } from "./level-dealer.ts";
import type { Selection } from "./selection.ts";
import type { SettingsState } from "./settings.ts";
import type { Views } from "./views.ts";

/** A deal that takes longer than this to find says so. */
const SILENT_WAIT = 500;

export type Dealer = ReturnType<typeof createDealer>;

/** Chooses the setup that a request stands for. It changes nothing. */
export function createDealer(
  dependencies: Dependencies,
  { settings }: SettingsState,
  { views, selection, i18n }: { views: Views; selection: Selection; i18n: I18n },
  table: () => Table,
) {
  const { games, store, clock, random } = dependencies;
  const dealOfLevel = createLevelDealer(dependencies);

  /** A deal of no level, where the game's view has a way to choose one. */
  async function anyDeal(game: Game, options: Options): Promise<Setup | null> {
    const wording = (): string => i18n.texts.value.notices.dealing;
    const cancel = clock.after(SILENT_WAIT, () => selection.say(wording));
    try {
      return (await (await views.load(game)).anyDeal?.(table(), game, options)) ?? null;
    } finally {
      cancel();
      if (selection.message.peek()?.wording === wording) selection.message.value = null;
    }
  }

  async function freshDeal(game: Game, options: Options, level: Level | undefined): Promise<Setup> {
    if (level) return dealOfLevel(game, level, options);
    return withOptions((await anyDeal(game, options)) ?? numberedSetup(game, random()), options);
  }

  const preferredDeal = (game: Game): Promise<Setup> =>
    freshDeal(game, preferredOptions(game, settings.peek()), preferredLevel(game, settings.peek()));

  /** A new deal under the rules of this table. Those that a day or a stage has imposed give way to the player's. */
  function dealAfter({ game, options, day, stage }: Setup): Promise<Setup> {
    const imposed = new Map(day || stage ? entriesOf(game.settle({}, day ? "day" : "stage")) : []);
    const kept = entriesOf(options).filter(([name, value]) => value !== imposed.get(name));
    const rules = { ...game.chosenOptions?.(settings.peek()), ...Object.fromEntries(kept), suits: null };
    return freshDeal(game, game.settle(rules), preferredLevel(game, settings.peek()));
  }

  const isNewTo = (game: Game): boolean =>
    !settings.peek().stagesWon.includes(stageKey(game, 1)) &&
    store.listSaves(game.id).every(({ setup }) => setup.stage) &&
    !recordsOf(store.loadHistory()).some((record) => record.game === game.id);

  /** The save of this game that was played last, if there is more to do in it, or else a new deal. */
  async function setupOfGame(game: Game, asked?: Options): Promise<Setup> {
    if (game.lists.stages?.kind === "lesson" && !asked?.suits && isNewTo(game))
      return (await stageSetup(game, 1))!;
    const level = asked?.suits ? undefined : preferredLevel(game, settings.peek());
    const options = asked ?? preferredOptions(game, settings.peek());
    const isAsAsked = ({ setup }: Save): boolean =>
      rulesKey(game, setup.options) === rulesKey(game, options) &&
      (!options.suits || options.suits === setup.options.suits);
    const listed = store.listSaves(game.id).find((save) => !asked || isAsAsked(save));
    const last = listed && store.loadSave(listed.setup);
    const isOpen = (save: Save): boolean =>
      save.begun
        ? isUnfinished(save) || (save.result === "lost" && game.genre !== "luck" && canUndo(resume(save)))
        : isAsAsked(save) && save.setup.level === level;
    return last && isOpen(last) ? last.setup : freshDeal(game, options, level);
  }

  /** The deal that was begun on that day, whatever the player's level and rule are now. */
  async function dealOfDay(game: Game, day: string): Promise<Setup> {
    const begun = dailyBegun(store.loadHistory(), game.id, day);
    if (begun) return dailySetup(game, day, begun.level, begun.rules);
    const level = offersLevels(game) ? preferredLevel(game, settings.peek()) : game.lists.levels[0];
    return dailySetup(game, day, level, preferredOptions(game, settings.peek()));
  }

  /**
   * What the bare address opens: the last table played. If that game ended before today, or is an earlier
   * day's daily deal with no move made, today's deal of the same game opens in its place.
   */
  async function usualSetup(): Promise<Setup> {
    const last = store.loadLastPlayed();
    if (!last) return preferredDeal(games[0]);
    const today = localDay(clock.now());
    const overOn = last.begun
      ? !isUnfinished(last) && !isLeft(last) && localDay(last.playedAt)
      : last.setup.day;
    return overOn && overOn < today ? dealOfDay(last.setup.game, today) : last.setup;
  }

  /** Throws a `LinkError`. */
  async function linkedSetup(query: string): Promise<Setup> {
    const link = await readLink(query, games, latestDay(clock.now()));
    if (!link) return usualSetup();
    const { game, options, namesOptions, level, setup } = link;
    if (setup) return setup;
    return level ? freshDeal(game, options, level) : setupOfGame(game, namesOptions ? options : undefined);
  }

  return { freshDeal, dealAfter, setupOfGame, dealOfDay, usualSetup, linkedSetup };
}
