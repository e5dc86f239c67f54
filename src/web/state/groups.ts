import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { CHALLENGE, challengesKey } from "../../engine/storage/format.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Play } from "./play.ts";

export type Groups = ReturnType<typeof createGroups>;

/** What the table needs to know of challenges before their code loads, on demand, from `../challenge`. */
export function createGroups({ store }: Dependencies, play: Play, today: ReadonlySignal<string>) {
  /** Grows whenever a player, a group or a challenge is stored. */
  const changes = signal(0);
  store.onOutsideChange(() => changes.value++);

  return {
    changes,
    /**
     * The group of the link that this tab opened or sent last, which its replies go to. Forgetting someone clears it,
     * and the link then leaves the address, so that a reload does not bring them back.
     */
    linked: signal<number | null>(null),
    /** Whether the line of guidance may have something to say of a challenge. A lesson leads back to one. */
    concernsTable: computed(() => {
      void changes.value;
      const setup = play.setup.value;
      return store.items.keys(setup.stage ? CHALLENGE : challengesKey(setup)).length > 0;
    }),
    /** Changes with the tries of the deal on the table, and not at every move. */
    tries: computed(() => JSON.stringify(play.session.value.tries)),
    isNewDay: computed(() => play.setup.value.day === today.value && !play.session.value.begun),
  };
}
