import type { Guide } from "../../../kit/guide.ts";
import type { Table } from "../../../kit/table.ts";
import { GUIDE_TEXTS } from "./guide/texts/index.ts";

export { prepare } from "./rimpiattino.guide.tsx";

export default ({ i18n }: Table): Guide => i18n.textsOf(GUIDE_TEXTS).enigma;
