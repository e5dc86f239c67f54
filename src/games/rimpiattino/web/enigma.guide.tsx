import type { Guide } from "../../../kit/guide.ts";
import type { Table } from "../../../web/state/table.ts";
import { GUIDE_TEXTS } from "./guide/texts/index.ts";

export { prepare } from "./rimpiattino.guide.tsx";

export default ({ textsOf }: Table): Guide => textsOf(GUIDE_TEXTS).enigma;
