/** Selects all that the Tab key stops at. */
export const CONTROLS = "button:enabled, a[href], input:enabled, textarea, select, summary, [tabindex='0']";
