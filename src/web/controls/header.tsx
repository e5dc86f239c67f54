import { useComputed, useSignal } from "@preact/signals";
import { CalendarDays, ChevronDown, Menu } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { offersLevels } from "../../engine/game.ts";
import { isHelped } from "../../engine/session.ts";
import { nameOf } from "../../engine/variant.ts";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";

function Clock(): JSX.Element {
  const { i18n, play } = useApp();
  const ticks = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || ticks.value++, 500);
    return () => clearInterval(timer);
  }, []);
  void ticks.value;
  return (
    <span class="clock" role="timer" aria-label={i18n.texts.value.time}>
      {i18n.texts.value.duration(play.elapsed())}
    </span>
  );
}

export function Header(): JSX.Element {
  const { i18n, play, settings, views, dialogs } = useApp();
  const t = i18n.texts.value;
  const { game, level, day, stage } = play.setup.value;
  const { clockShown } = settings.value;
  const { Rule, Score } = views.current.value;
  const name = nameOf(play.setup.value);
  const showsHelp = useComputed(() => isHelped(play.session.value)).value;

  return (
    <header class="header">
      <div class="heading">
        <h1>
          <button
            aria-label={`${name}: ${t.buttons.games}`}
            onClick={() => dialogs.open(() => import("../dialogs/games.tsx"))}
          >
            {name}
            <ChevronDown aria-hidden="true" />
          </button>
        </h1>
        <p>
          {Score && <Score />}
          {(clockShown === "always" || (clockShown === "skill" && game.genre !== "luck")) && <Clock />}
          {day && <span>{t.day(day, { day: "numeric", month: "short" })}</span>}
          {showsHelp && <span>{t.helped}</span>}
        </p>
      </div>
      {offersLevels(game) && (
        <button class="button chip" onClick={() => dialogs.open(() => import("../dialogs/level.tsx"))}>
          <small>{t.buttons.level}:</small> {stage ? t.stage(stage, game) : t.levels[level ?? "any"]}
        </button>
      )}
      {Rule && <Rule />}
      <Button
        class="chip today"
        icon={CalendarDays}
        label={t.buttons.today}
        onClick={() => dialogs.open(() => import("../dialogs/today.tsx"))}
      />
      <Button
        class="icon quiet"
        icon={Menu}
        label={t.buttons.menu}
        onClick={() => dialogs.open(() => import("../dialogs/menu.tsx"))}
      />
    </header>
  );
}
