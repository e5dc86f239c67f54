import { effect } from "@preact/signals";
import { render } from "preact";
import "./styles.css";
import { App } from "./app.tsx";
import { ignoreStrayDoubleTaps } from "./controls/double-tap.ts";
import { workOffline } from "./offline.ts";
import { startAddressing } from "./state/address.ts";
import { startAdvising } from "./state/advice.ts";
import { startTeaching } from "./state/lessons.ts";
import { openAddress } from "./state/opening.ts";
import { language } from "./state/settings.ts";
import { setup } from "./state/table.ts";
import { startUpkeep } from "./storage/upkeep.ts";
import { listenToKeys } from "./table/keyboard.ts";
import { texts } from "./texts/index.ts";

void openAddress().then(() => {
  effect(() => {
    document.documentElement.lang = language.value;
    document.title = texts.value.title(setup.value.game);
  });
  startAddressing();
  startAdvising();
  startTeaching();
  listenToKeys();
  ignoreStrayDoubleTaps();
  render(<App />, document.getElementById("app")!);
  startUpkeep();
  if (import.meta.env.PROD && "serviceWorker" in navigator) workOffline();
});
