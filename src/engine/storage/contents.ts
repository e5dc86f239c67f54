import type { Facts } from "../challenge/group.ts";
import type { AnyEvent } from "./event.ts";
import type { StoredSave } from "./save.ts";

/** The settings that the player has set, by name. The rest have their defaults. */
export type ChosenSettings = Readonly<Record<string, unknown>>;

/** Data on its way in, from a backup or from an earlier format. All of it has been checked. */
export interface Contents {
  /** The id of the device that its history calls `THIS_DEVICE`. */
  readonly device: string;
  readonly history: readonly AnyEvent[];
  readonly saves: readonly StoredSave[];
  readonly facts: Partial<Facts>;
  readonly settings: ChosenSettings;
  /** By key, the items to keep untouched: what was set aside, and what this release does not know. */
  readonly others: Readonly<Record<string, unknown>>;
}
