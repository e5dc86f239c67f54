import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { TryRecord } from "../../play/record.ts";
import { loadRecords } from "../storage/records.ts";

/** Null until they have loaded. Only dialogs read the records, so their number never slows the table. */
export function useRecords(): Signal<TryRecord[] | null> {
  const records = useSignal<TryRecord[] | null>(null);
  useEffect(() => void loadRecords().then((loaded) => (records.value = loaded)), []);
  return records;
}
