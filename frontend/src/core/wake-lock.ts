import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Keeps the screen on. A lock ends when the page is hidden, and some browsers grant one only on a tap. */
export class WakeLock implements ReactiveController {
  private lock?: Promise<WakeLockSentinel | undefined>;

  constructor(
    host: ReactiveControllerHost,
    private readonly wanted: () => boolean,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener("visibilitychange", this);
    document.addEventListener("click", this);
  }

  hostUpdated(): void {
    if (!this.wanted()) this.release();
    else this.lock ??= navigator.wakeLock?.request().catch(() => undefined);
  }

  hostDisconnected(): void {
    document.removeEventListener("visibilitychange", this);
    document.removeEventListener("click", this);
    this.release();
  }

  handleEvent(): void {
    this.release();
    this.hostUpdated();
  }

  private release(): void {
    this.lock?.then((lock) => lock?.release());
    this.lock = undefined;
  }
}
