const QUIET_MS = 1200;
const IDLE_MS = 15_000;
const STALLED_MS = 1500;
const DEAD_MS = 3500;

interface Patient {
  /** Whether anybody would notice a dead connection just now. */
  inUse(): boolean;
  ping(): Promise<unknown>;
  stalled(stalled: boolean): void;
  dead(): void;
}

/** Finds a connection that has died silently, which a browser takes minutes to do. */
export class Heartbeat {
  private timer?: number;
  private pinging = false;

  constructor(private readonly patient: Patient) {}

  /** The server has been heard from. */
  readonly heard = (): void => {
    this.stop();
    document.addEventListener("visibilitychange", this.check);
    this.timer = setTimeout(this.check, this.patient.inUse() ? QUIET_MS : IDLE_MS);
  };

  readonly check = (): void => {
    if (this.pinging || document.hidden) return;
    clearTimeout(this.timer);
    this.pinging = true;
    this.timer = setTimeout(() => {
      this.patient.stalled(true);
      this.timer = setTimeout(() => this.patient.dead(), DEAD_MS);
    }, STALLED_MS);
    this.patient.ping().then(
      () => this.pinging && this.heard(),
      () => {},
    );
  };

  stop(): void {
    clearTimeout(this.timer);
    document.removeEventListener("visibilitychange", this.check);
    this.pinging = false;
    this.patient.stalled(false);
  }
}
