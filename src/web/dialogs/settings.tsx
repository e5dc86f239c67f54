import { HardDrive } from "lucide-preact";
import type { JSX } from "preact";
import { LANGUAGES, LANGUAGE_NAMES } from "../../cards/language.ts";
import { CLOCK_CHOICES } from "../../engine/settings.ts";
import { Button } from "../../kit/button.tsx";
import { OnDemand } from "../parts/on-demand.tsx";
import { useApp } from "../parts/page.tsx";
import { Segments, Sheet } from "../../kit/sheet.tsx";
import type { Switches } from "../../kit/view.ts";
import { isSoundOn } from "../board/sound.ts";
import { ArtworkChooser } from "./artwork-chooser.tsx";
import { useDialogTexts } from "./texts/index.ts";

export { prepareWithAbouts as prepare } from "./texts/index.ts";

const loadNameSetting = () => import("../challenge/name-setting.tsx");

function Group({ title, switches }: { title: string; switches: Switches }): JSX.Element {
  const app = useApp();
  return (
    <section>
      <h3>{title}</h3>
      {Object.entries(switches).map(([name, [label, note]]) => (
        <label key={name} class="toggle">
          <span>
            {label} {note && <small>{note}</small>}
          </span>
          <input
            type="checkbox"
            checked={name === "sound" ? isSoundOn(app) : !!app.settings.value[name]}
            onChange={({ currentTarget }) => app.changeSettings({ [name]: currentTarget.checked })}
          />
        </label>
      ))}
    </section>
  );
}

export default function Settings(): JSX.Element {
  const { games, views, i18n, settings, changeSettings, dialogs } = useApp();
  const t = useDialogTexts();
  const { groups } = t.settings;
  const { marks, quick, sound, ...cards } = t.settings.switches;
  const ofGames = new Map(
    games
      .flatMap((game) => views.aboutOf(game).settings ?? [])
      .map(({ title, switches }) => [title, switches]),
  );
  return (
    <Sheet name="settings" title={t.titles.settings}>
      <Segments
        legend={t.language}
        options={LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]])}
        value={i18n.wantedLanguage.value}
        onChange={i18n.chooseLanguage}
      />
      <ArtworkChooser />
      <Group title={groups.play} switches={{ sound, marks, quick }} />
      <Segments
        legend={t.settings.clock}
        showsLegend
        options={CLOCK_CHOICES.map((choice) => [choice, t.settings.clockChoices[choice]])}
        value={settings.value.clockShown}
        onChange={(clockShown) => changeSettings({ clockShown })}
      />
      <Group title={groups.cards} switches={cards} />
      {[...ofGames].map(([title, switches]) => (
        <Group key={title} title={title} switches={switches} />
      ))}
      {settings.value.playerId !== null && <OnDemand load={loadNameSetting} />}
      <Button
        icon={HardDrive}
        label={t.titles.data}
        onClick={() => dialogs.open(() => import("./data.tsx"))}
      />
    </Sheet>
  );
}
