import type { JSX } from "preact";
import neapolitanAce from "virtual:card/neapolitan/1D";
import neapolitanKing from "virtual:card/neapolitan/10C";
import piacentineAce from "virtual:card/piacentine/1D";
import piacentineKing from "virtual:card/piacentine/10C";
import { NEAPOLITAN } from "../../cards/card.ts";
import { ARTWORKS } from "../cards/art.ts";
import { usePage } from "../parts/context.ts";
import { useDialogTexts } from "./texts/index.ts";
import "./artwork-chooser.css";

/** Single cards, so that looking at a deck does not load it. */
const SAMPLES = [
  ["neapolitan", [neapolitanAce, neapolitanKing]],
  ["piacentine", [piacentineAce, piacentineKing]],
] as const;

export function ArtworkChooser(): JSX.Element {
  const { table, art } = usePage();
  const t = useDialogTexts().artwork;
  const chosen = art.artworkOf(NEAPOLITAN).id;
  return (
    <fieldset class="artworks">
      <legend>{t.legend}</legend>
      <div>
        {SAMPLES.map(([artwork, faces]) => (
          <label key={artwork} class={`option ${artwork === chosen ? "chosen" : ""}`}>
            <input
              type="radio"
              name="artwork"
              checked={artwork === chosen}
              onChange={() => table.changeSettings({ artwork })}
            />
            <span class="samples">
              {[ARTWORKS.find(({ id }) => id === artwork)!.back, ...faces].map((picture, index) => (
                <img key={index} src={picture} alt="" width="51" height="83" />
              ))}
            </span>
            {t.names[artwork]}
          </label>
        ))}
      </div>
      {art.unreachable.value.includes(chosen) && (
        <p class="fault" role="alert">
          {t.unreachable}
        </p>
      )}
    </fieldset>
  );
}
