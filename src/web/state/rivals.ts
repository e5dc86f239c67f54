import { computed, signal } from "@preact/signals";
import { isSameChallenge, type RivalGame } from "../../engine/rivals.ts";
import type { Setup } from "../../engine/setup.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Play } from "./play.ts";

export type Rivals = ReturnType<typeof createRivals>;

/** A fresh deal that is played to be sent to `rival`. `ownName` is what their reply called the player. */
export interface Rematch {
  readonly setup: Setup;
  readonly rival: string;
  readonly ownName: string;
}

/** The games that others have sent. All else about challenges loads on demand, from `../challenge`. */
export function createRivals({ store }: Dependencies, play: Play) {
  const changes = signal(0);
  store.onOutsideChange(() => changes.value++);

  /** The latest first. With a setup, those of its deal and its rules. */
  function list(setup?: Setup): RivalGame[] {
    void changes.value;
    return store.listRivalGames(setup).filter((rival) => !setup || isSameChallenge(rival.setup, setup));
  }

  const onTable = computed(() => list(play.setup.value));
  const rematch = signal<Rematch | null>(null);

  return {
    list,
    onTable,
    rematch,
    /** Whether the line of guidance may have something to say of a rival. */
    concernsTable: computed(
      () => !!rematch.value || (play.setup.value.stage ? list() : onTable.value).length > 0,
    ),
    add(game: RivalGame): void {
      store.storeRivalGame(game);
      changes.value++;
    },
    forget(name: string): void {
      store.forgetRival(name);
      changes.value++;
    },
  };
}
