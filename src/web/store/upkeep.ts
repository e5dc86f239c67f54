import { localDay } from "../../engine/daily.ts";
import { savesToEvict } from "../../engine/storage/eviction.ts";
import { LAST, type Parts } from "./parts.ts";
import { fileShelvedRecords } from "./records.ts";
import { saveKey } from "./saves.ts";

export async function tidy(parts: Parts): Promise<void> {
  const { shelf, saves } = parts;
  const last = shelf.read(LAST, String);
  const keys = savesToEvict(saves.list(), localDay(Date.now())).map(({ setup }) => saveKey(setup));
  for (const key of keys) if (key !== last) shelf.write(key, undefined);
  await fileShelvedRecords(parts);
}
