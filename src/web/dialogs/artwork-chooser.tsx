import type { JSX } from "preact";
import SAMPLES from "virtual:artwork-samples";
import { NEAPOLITAN } from "../../cards/card.ts";
import { artworksOf } from "../../kit/cards/art.ts";
import { Fault } from "../../kit/sheet.tsx";
import { usePage } from "../parts/page.tsx";
import { useDialogTexts } from "./texts/index.ts";
import "./artwork-chooser.css";

export function ArtworkChooser(): JSX.Element {
  const { app, art } = usePage();
  const t = useDialogTexts().artwork;
  const chosen = art.artworkOf(NEAPOLITAN).id;
  return (
    <fieldset class="artworks">
      <legend>{t.legend}</legend>
      <div>
        {artworksOf(NEAPOLITAN).map(({ id: artwork, names, back }) => (
          <label key={artwork} class={`option ${artwork === chosen ? "chosen" : ""}`}>
            <input
              type="radio"
              name="artwork"
              checked={artwork === chosen}
              onChange={() => app.changeSettings({ artwork })}
            />
            <span class="samples">
              {[back, ...SAMPLES[artwork]].map((picture, index) => (
                <img key={index} src={picture} alt="" width="51" height="83" />
              ))}
            </span>
            {names[app.i18n.language.value]}
          </label>
        ))}
      </div>
      {art.unreachable.value.includes(chosen) && <Fault>{t.unreachable}</Fault>}
    </fieldset>
  );
}
