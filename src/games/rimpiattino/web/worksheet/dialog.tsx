import { useSignal } from "@preact/signals";
import { Printer } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { shuffleInPlace } from "../../../../cards/shuffle.ts";
import { type Level, LEVELS } from "../../../../engine/level.ts";
import { Button } from "../../../../kit/button.tsx";
import { useTable } from "../../../../kit/context.ts";
import { Printout } from "../../../../kit/paper.tsx";
import { Fault, Segments, Sheet } from "../../../../kit/sheet.tsx";
import type { Table } from "../../../../kit/table.ts";
import { enigmaDeals } from "../../levels.ts";
import { ABOUT_TEXTS } from "../texts/index.ts";
import { WORKSHEET_TEXTS } from "./texts/index.ts";
import { type Puzzles, Worksheet } from "./worksheet.tsx";

const PUZZLES = 6;

export const prepare = (table: Table): Promise<unknown> => table.i18n.loadTexts(WORKSHEET_TEXTS);

async function draw(level: Level, seed: number): Promise<Puzzles> {
  const deals = (await enigmaDeals(level)).map(({ deal }) => deal);
  shuffleInPlace(deals, seed, 0);
  return { level, deals: deals.slice(0, PUZZLES) };
}

/** While it is open, the page prints as a worksheet. */
export default function WorksheetDialog(): JSX.Element {
  const { i18n, setup, random } = useTable();
  const t = i18n.textsOf(WORKSHEET_TEXTS);
  const about = i18n.textsOf(ABOUT_TEXTS);
  const level = useSignal<Level>(setup.peek().level ?? "easy");
  const puzzles = useSignal<Puzzles | null>(null);
  const hasFailed = useSignal(false);

  useEffect(() => {
    hasFailed.value = false;
    draw(level.value, random()).then(
      (drawn) => drawn.level === level.peek() && (puzzles.value = drawn),
      () => (hasFailed.value = true),
    );
  }, [level.value]);

  const ready = puzzles.value?.level === level.value ? puzzles.value : null;
  return (
    <Sheet name="worksheet" title={about.worksheet}>
      <p>{t.intro}</p>
      <Segments
        legend={i18n.texts.value.buttons.level}
        options={LEVELS.map((each) => [each, i18n.texts.value.levels[each]])}
        value={level.value}
        onChange={(chosen) => (level.value = chosen)}
      />
      <p class="note">{about.levels[level.value]}</p>
      {hasFailed.value && <Fault>{i18n.texts.value.notices.loading}</Fault>}
      <Button class="primary" icon={Printer} label={t.print} disabled={!ready} onClick={() => print()} />
      {ready && (
        <Printout>
          <Worksheet {...ready} />
        </Printout>
      )}
    </Sheet>
  );
}
