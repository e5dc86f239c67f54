import type { Game } from "../../../../engine/game.ts";
import { stageKey } from "../../../../engine/settings.ts";
import { type Setup, stageSetup } from "../../../../engine/setup.ts";
import type { Table } from "../../../../kit/table.ts";
import { type Idea, IDEAS } from "../../endgames.ts";

/** The endgames of each ladder, known without loading it. */
export const LADDER_LENGTH = 60;

export const STAGES: readonly number[] = Array.from({ length: LADDER_LENGTH }, (_, index) => index + 1);

export const isStageWon = ({ settings }: Table, game: Game, stage: number): boolean =>
  settings.value.stagesWon.includes(stageKey(game, stage));

/** What the endgame on the table teaches, if it is one of the first. */
export const ideaOf = ({ setup }: Table): Idea | undefined => IDEAS[(setup.value.stage ?? 0) - 1];

/** An endgame in progress goes on, and one that has ended starts again. */
export async function openEndgame(table: Table, stage: number): Promise<void> {
  const { game, options } = table.setup.peek();
  const isOpen = await table.navigation.open(stageSetup(game, stage, options) as Promise<Setup>);
  if (isOpen && table.outcome.peek() !== "playing") table.navigation.restart();
}

/** Names the tip that invites to a game's first endgame. */
export const invitationId = ({ id }: Game): string => `endgames:${id}`;

/** On the first visit to a game, until a card moves. */
export function isInvited(table: Table): boolean {
  const { setup, tryId } = table.session.value;
  const { game, stage } = setup;
  const isNew = !table.settings.value.tipsSeen.includes(invitationId(game));
  return isNew && !stage && tryId === null && !isStageWon(table, game, 1);
}
