import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Game } from "../../engine/game.ts";
import type { TryRecord } from "../../engine/record.ts";
import { useApp } from "../parts/page.tsx";
import { Segments } from "../../kit/sheet.tsx";
import { useDialogTexts } from "./texts/index.ts";

export function GameTabs({ game }: { game: Signal<Game> }): JSX.Element {
  return (
    <Segments
      legend={useDialogTexts().game}
      options={useApp().games.map((each) => [each, each.name])}
      value={game.value}
      onChange={(chosen) => (game.value = chosen)}
    />
  );
}

/** Null until they have loaded. Only dialogs wait for the records, so their number never slows the table. */
export function useRecords(): Signal<TryRecord[] | null> {
  const { store } = useApp();
  const records = useSignal<TryRecord[] | null>(null);
  useEffect(() => void store.loadRecords().then((loaded) => (records.value = loaded)), []);
  return records;
}
