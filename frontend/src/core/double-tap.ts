export const DOUBLE_TAP_MS = 400;
const WITHIN_PIXELS = 30;

/** Makes a double tap on a button one tap, even if the first has put another control under the finger. */
export function ignoreDoubleTaps(root: HTMLElement): void {
  let last: MouseEvent | undefined;
  const filter = (tap: MouseEvent) => {
    // A click with no detail comes from a key.
    if (!tap.detail) return;
    if (
      last &&
      tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.x - last.x, tap.y - last.y) < WITHIN_PIXELS
    ) {
      tap.preventDefault();
      tap.stopPropagation();
    } else if (tap.composedPath().some((node) => node instanceof HTMLButtonElement)) last = tap;
  };
  root.addEventListener("click", filter, { capture: true });
}
