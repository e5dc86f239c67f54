import type { Game, Options } from "../../engine/game.ts";
import type { Level } from "../../engine/level.ts";
import { begin } from "../../engine/session.ts";
import { asDealt, type Setup, withOptions } from "../../engine/setup.ts";
import type { Dealer } from "./dealer.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Notices } from "./notices.ts";
import type { Play } from "./play.ts";
import type { SettingsState } from "./settings.ts";
import { createSwitching } from "./switching.ts";
import type { Views } from "./views.ts";

export type Navigation = ReturnType<typeof createNavigation>;

/** The ways in which another game comes to the table. */
export function createNavigation(
  dependencies: Dependencies,
  stored: SettingsState,
  { play, views, dealer, notices }: { play: Play; views: Views; dealer: Dealer; notices: Notices },
) {
  const { settings, changeSettings } = stored;
  const switching = createSwitching(dependencies, stored, play, views.show);
  const { enter, enterDeal, leaveFor } = switching;
  let pending = new AbortController();
  play.state.subscribe(() => pending.abort());

  /** Resolves to whether the game was opened: not if a later request, or a move, has overtaken this one. */
  async function whenReady(wanted: Setup | Promise<Setup>, use: (setup: Setup) => void): Promise<boolean> {
    pending.abort();
    const { signal } = (pending = new AbortController());
    let setup: Setup;
    try {
      setup = await wanted;
      await views.load(setup.game);
    } catch (error) {
      await notices.report(error);
      return false;
    }
    if (signal.aborted) return false;
    use(setup);
    return true;
  }

  const newGame = (): Promise<boolean> => whenReady(dealer.dealAfter(play.setup.peek()), leaveFor);

  return {
    savesOfDeal: switching.savesOfDeal,
    canRejoin: switching.canRejoin,
    takeBack: switching.takeBack,
    changeRules: switching.changeRules,
    dealOfDay: dealer.dealOfDay,
    freshDeal: dealer.freshDeal,
    startAfresh: (): void => play.lay(begin(play.setup.peek())),
    retry: (changes: Partial<Options>): void => leaveFor(withOptions(play.setup.peek(), changes)),
    restart(): void {
      if (!views.current.peek().restart?.()) leaveFor(asDealt(play.setup.peek()));
    },
    newGame,
    chooseLevel(level: Level | "any"): Promise<boolean> {
      changeSettings({ levels: { ...settings.peek().levels, [play.game.peek().id]: level } });
      return newGame();
    },
    /** Exactly this setup. */
    open: (setup: Setup | Promise<Setup>): Promise<boolean> => whenReady(setup, enter),
    /** These cards, as they were last played. */
    openDeal: (setup: Setup | Promise<Setup>): Promise<boolean> => whenReady(setup, enterDeal),
    openGame: (game: Game): Promise<boolean> => whenReady(dealer.setupOfGame(game), enter),
    /** A bad link is reported, and changes nothing. */
    openAddress: async (query: string): Promise<boolean> =>
      (await whenReady(dealer.linkedSetup(query), enterDeal)) || whenReady(dealer.usualSetup(), enterDeal),
  };
}
