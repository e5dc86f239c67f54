// Stands in for `:focus-visible`, which Safari 15.0 lacks. The styles read the same class.

export const isKeyboardInUse = (): boolean => document.documentElement.classList.contains("keyboard");

export function watchKeyboardUse(): void {
  for (const type of ["keydown", "pointerdown"])
    addEventListener(
      type,
      () => document.documentElement.classList.toggle("keyboard", type === "keydown"),
      true,
    );
}
