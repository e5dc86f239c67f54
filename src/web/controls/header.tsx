import { useComputed, useSignal } from "@preact/signals";
import { CalendarDays, ChevronDown, Menu } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isHelped } from "../../engine/session.ts";
import { AfterPaint } from "../parts/after-paint.tsx";
import { Button } from "../../kit/button.tsx";
import { useTable } from "../parts/context.ts";

function Clock(): JSX.Element {
  const { texts, elapsed } = useTable();
  const ticks = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || ticks.value++, 500);
    return () => clearInterval(timer);
  }, []);
  void ticks.value;
  return (
    <span class="clock" role="timer" aria-label={texts.value.time}>
      {texts.value.duration(elapsed())}
    </span>
  );
}

export function Header(): JSX.Element {
  const { texts, setup, session, settings, view, openDialog } = useTable();
  const t = texts.value;
  const { game, level, day, stage } = setup.value;
  const { clock, clockInLuck } = settings.value;
  const { Rule } = view.value;
  const showsHelp = useComputed(() => isHelped(session.value)).value;
  const occasion = day
    ? t.day(day, { day: "numeric", month: "short" })
    : stage && !game.levels && t.stage(stage, game);

  return (
    <header class="header">
      <div class="heading">
        <h1>
          <button
            aria-label={`${game.name}: ${t.buttons.games}`}
            onClick={() => openDialog(() => import("../dialogs/games.tsx"))}
          >
            {game.name}
            <ChevronDown aria-hidden="true" />
          </button>
        </h1>
        <p>
          {clock && (clockInLuck || !game.isLuck) && <AfterPaint draw={Clock} />}
          {occasion && <span>{occasion}</span>}
          {showsHelp && <span>{t.helped}</span>}
        </p>
      </div>
      {game.levels && (
        <button class="button chip" onClick={() => openDialog(() => import("../dialogs/level.tsx"))}>
          <small>{t.buttons.level}:</small> {stage ? t.stage(stage, game) : t.levels[level ?? "any"]}
        </button>
      )}
      {Rule && <Rule />}
      <Button
        class="chip today"
        icon={CalendarDays}
        label={t.buttons.today}
        onClick={() => openDialog(() => import("../dialogs/today.tsx"))}
      />
      <Button
        class="icon quiet"
        icon={Menu}
        label={t.buttons.menu}
        onClick={() => openDialog(() => import("../dialogs/menu.tsx"))}
      />
    </header>
  );
}
