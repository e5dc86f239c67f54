import { useComputed, useSignal } from "@preact/signals";
import { CalendarDays, ChevronDown, Menu } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isHelped } from "../../engine/session.ts";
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

function Score(): JSX.Element {
  const { i18n, play } = useApp();
  const game = play.game.value;
  const score = useComputed(() => play.game.value.score(play.state.value)).value;
  return (
    <span class="score" role="img" aria-label={i18n.texts.value.score(score, game.fullScore)}>
      {score}/{game.fullScore}
    </span>
  );
}

export function Header(): JSX.Element {
  const { i18n, play, settings, views, dialogs } = useApp();
  const t = i18n.texts.value;
  const { game, level, day, stage } = play.setup.value;
  const { clock, clockInLuck } = settings.value;
  const { Rule } = views.current.value;
  const showsHelp = useComputed(() => isHelped(play.session.value)).value;
  const occasion = day
    ? t.day(day, { day: "numeric", month: "short" })
    : stage && !game.levels && t.stage(stage, game);

  return (
    <header class="header">
      <div class="heading">
        <h1>
          <button
            aria-label={`${game.name}: ${t.buttons.games}`}
            onClick={() => dialogs.open(() => import("../dialogs/games.tsx"))}
          >
            {game.name}
            <ChevronDown aria-hidden="true" />
          </button>
        </h1>
        <p>
          {game.keepsScore && <Score />}
          {clock && (clockInLuck || !game.isLuck) && <Clock />}
          {occasion && <span>{occasion}</span>}
          {showsHelp && <span>{t.helped}</span>}
        </p>
      </div>
      {game.levels && (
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
