import { changePlayer, cleanName, type Player, playsUnder } from "../../engine/challenge/player.ts";
import type { AppState } from "../state/app.ts";
import { changeFacts, factsIn } from "./facts.ts";

// Who this browser is. Only the player changes that: no link does.

/** 0 until the browser has sent anything, or has said who it is. */
export const ownId = ({ settings }: AppState): number => settings.value.playerId ?? 0;

/** All the players that are known here, this browser's own among them. */
export function playersIn(app: AppState): Player[] {
  const [id, players] = [ownId(app), factsIn(app).players()];
  return players.some((player) => player.id === id) ? players : [...players, { id, name: "", changed: 0 }];
}

/** The browser's own player, or the one of whom it has said "Sono io". */
export const selfOf = (app: AppState): Player => playsUnder(playersIn(app), ownId(app))!;

export const isStandingIn = (app: AppState): boolean => selfOf(app).id !== ownId(app);

function change(app: AppState, player: Player, changes: Parameters<typeof changePlayer>[1]): void {
  changeFacts(app, (facts) => facts.add({ players: [changePlayer(player, changes, app.clock.now())] }));
}

/** The browser's own player, which is stored from now on. */
export function enrol(app: AppState): Player {
  if (!ownId(app)) app.changeSettings({ playerId: app.random() });
  const own = playersIn(app).find(({ id }) => id === ownId(app))!;
  changeFacts(app, (facts) => facts.add({ players: [own] }));
  return own;
}

/** An empty name changes nothing. */
export function rename(app: AppState, typed: string): void {
  const name = cleanName(typed);
  if (!name || name === selfOf(app).name) return;
  enrol(app);
  change(app, selfOf(app), { name });
}

/** "Sono io". With no id, it is taken back. */
export const playAs = (app: AppState, id?: number): void => change(app, enrol(app), { sameAs: id });
