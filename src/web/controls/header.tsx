import { computed, useSignal } from "@preact/signals";
import { ChevronDown, Menu } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isGaps } from "../../play/setup.ts";
import { openDialog } from "../state/address.ts";
import { settings } from "../state/settings.ts";
import { sinceLap } from "../state/stopwatch.ts";
import { session, setup } from "../state/table.ts";
import { dealName, formatDuration, texts } from "../texts/index.ts";
import { Button } from "./button.tsx";

const isHelped = computed(() => session.value.helped);

function Clock(): JSX.Element {
  const ticks = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || ticks.value++, 500);
    return () => clearInterval(timer);
  }, []);
  void ticks.value;
  return (
    <span class="clock" role="timer" aria-label={texts.value.time}>
      {formatDuration(session.value.elapsed + sinceLap())}
    </span>
  );
}

export function Header(): JSX.Element {
  const t = texts.value;
  const { game, grade, options } = setup.value;

  return (
    <header class="header">
      <div class="heading">
        <h1>
          <button aria-label={`${t.games[game]}: ${t.buttons.games}`} onClick={() => openDialog("games")}>
            {t.games[game]}
            <ChevronDown aria-hidden="true" />
          </button>
        </h1>
        <p>
          {[dealName(setup.value), grade && t.grades[grade], isHelped.value && t.helped]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
      {settings.value.clock && <Clock />}
      {isGaps(game) && (
        <button class="button fill-rule" onClick={() => openDialog("fill")}>
          <small>{t.buttons.fill}:</small> {t.fills[options.fill]}
        </button>
      )}
      <Button class="icon quiet" icon={Menu} label={t.buttons.menu} onClick={() => openDialog("menu")} />
    </header>
  );
}
