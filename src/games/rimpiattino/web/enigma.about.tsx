import type { Table } from "../../../web/state/table.ts";
import type { About } from "../../../web/state/view.ts";
import aboutRimpiattino from "./rimpiattino.about.tsx";
import { ABOUT_TEXTS } from "./texts/index.ts";

export { prepare } from "./rimpiattino.about.tsx";

export default function about(table: Table): About {
  const t = table.textsOf(ABOUT_TEXTS);
  const { typing, describe } = aboutRimpiattino(table);
  return { blurb: t.blurbs.enigma, rules: t.rules.enigma, typing, describe };
}
