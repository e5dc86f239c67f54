import type { Table } from "../../../../kit/table.ts";
import { chosenOptions, type Ways } from "../../ways.ts";

/** Returns whether the ways are new to the player. */
export function noteWaysSeen({ settings, changeSettings }: Table): boolean {
  const { tipsSeen } = settings.peek();
  const isNew = !tipsSeen.includes("ways");
  if (isNew) changeSettings({ tipsSeen: [...tipsSeen, "ways"] });
  return isNew;
}

/** A try in progress keeps its suits, and so does a table that has them from a link or from "Riprova". */
function takesUsualSuits({ session, settings }: Table): boolean {
  const { tryId, setup } = session.value;
  return tryId === null && setup.options.suits === chosenOptions(settings.value).suits;
}

export function chooseWays(table: Table, changes: Partial<Ways>): void {
  const follows = takesUsualSuits(table);
  table.selection.clear();
  table.changeSettings(changes);
  if (follows) table.navigation.changeRules(chosenOptions(table.settings.peek()));
}
