const WITHIN_MS = 400;
const WITHIN_PIXELS = 30;

/** Makes a double tap on a button one tap, even if the first has put another button under the finger. */
export function ignoreDoubleTaps(root: HTMLElement): void {
  let last: MouseEvent | undefined;
  const filter = (tap: MouseEvent) => {
    // A click with no detail comes from a key.
    if (!tap.detail || !tap.composedPath().some((node) => node instanceof HTMLButtonElement)) return;
    if (
      last &&
      tap.timeStamp - last.timeStamp < WITHIN_MS &&
      Math.hypot(tap.x - last.x, tap.y - last.y) < WITHIN_PIXELS
    ) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = tap;
  };
  root.addEventListener("click", filter, { capture: true });
}
