import { X } from "lucide-preact";
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { closeDialog, dialog, type DialogName } from "../state/address.ts";
import { texts } from "../texts/index.ts";
import { Daily } from "./daily.tsx";
import { Data } from "./data.tsx";
import { FillRule } from "./fill-rule.tsx";
import { Games } from "./games.tsx";
import { ArrangementMap } from "./map.tsx";
import { Menu } from "./menu.tsx";
import { Odds } from "./odds.tsx";
import { OwnDeal } from "./own-deal.tsx";
import { Rules } from "./rules.tsx";
import { Settings } from "./settings.tsx";
import { Statistics } from "./statistics.tsx";
import { Unfinished } from "./unfinished.tsx";
import "./dialogs.css";

const CONTENTS: Record<DialogName, FunctionComponent> = {
  menu: Menu,
  games: Games,
  daily: Daily,
  unfinished: Unfinished,
  ownDeal: OwnDeal,
  fill: FillRule,
  map: ArrangementMap,
  rules: Rules,
  odds: Odds,
  statistics: Statistics,
  settings: Settings,
  data: Data,
};

export function Dialog(): JSX.Element {
  const name = dialog.value;
  const Content = name && CONTENTS[name];
  const element = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const box = element.current!;
    if (!name) return box.close();
    if (!box.open) box.showModal();
    box.querySelector<HTMLElement>(".sheet")!.focus();
  }, [name]);

  return (
    <dialog
      ref={element}
      class={name ?? ""}
      aria-labelledby="dialog-title"
      onCancel={closeDialog}
      onPointerDown={({ target }) => (pressed.current = target)}
      onClick={() => pressed.current === element.current && closeDialog()}
      onKeyDown={() => (pressed.current = null)}
    >
      {Content && (
        <>
          <div class="title">
            <h2 id="dialog-title">{texts.value.titles[name]}</h2>
            <Button class="icon quiet" icon={X} label={texts.value.buttons.close} onClick={closeDialog} />
          </div>
          <div key={name} class="sheet" tabIndex={0} role="group" aria-labelledby="dialog-title">
            <Content />
          </div>
        </>
      )}
    </dialog>
  );
}
