import {
  BookOpen,
  CalendarDays,
  ChartColumn,
  Dices,
  HardDrive,
  Hourglass,
  PencilLine,
  Percent,
  Settings,
  Share2,
  Volume2,
  VolumeX,
} from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../controls/button.tsx";
import { closeDialog, openDialog } from "../state/address.ts";
import { changeSettings, chooseLanguage, isSoundOn, language } from "../state/settings.ts";
import { share } from "../state/share.ts";
import { texts } from "../texts/index.ts";
import { Segments } from "./parts.tsx";

const ENTRIES = [
  ["games", Dices],
  ["daily", CalendarDays],
  ["unfinished", Hourglass],
  ["ownDeal", PencilLine],
  ["rules", BookOpen],
  ["odds", Percent],
  ["statistics", ChartColumn],
  ["settings", Settings],
  ["data", HardDrive],
] as const;

const LANGUAGE_NAMES = [
  ["it", "Italiano"],
  ["en", "English"],
] as const;

function shareAndClose(): void {
  void share();
  closeDialog();
}

export function Menu(): JSX.Element {
  const t = texts.value;
  return (
    <>
      <div class="entries">
        {ENTRIES.map(([name, icon]) => (
          <Button
            key={name}
            class="quiet"
            icon={icon}
            label={t.titles[name]}
            onClick={() => openDialog(name)}
          />
        ))}
        <Button class="quiet" icon={Share2} label={t.buttons.share} onClick={shareAndClose} />
      </div>
      <div class="row">
        <Segments
          legend={t.language}
          options={LANGUAGE_NAMES}
          value={language.value}
          onChange={chooseLanguage}
        />
        <Button
          class="icon"
          icon={isSoundOn() ? Volume2 : VolumeX}
          label={t.settings.switches.sound[0]}
          pressed={isSoundOn()}
          onClick={() => changeSettings({ sound: !isSoundOn() })}
        />
      </div>
    </>
  );
}
