import { language, t } from "../core/i18n";
import { backoff, type Connection, type Link } from "../core/session";
import type { Update } from "../protocol";

const KEY_NAME = "hey_robot.guest";
const HEARTBEAT_MS = 15_000;
const PONG_MS = 5000;
const REFUSALS: Record<number, Connection> = { 4403: "revoked", 4429: "full" };

export const socketUrl = () => `${location.origin.replace("http", "ws")}${location.pathname}/ws?language=${language}`;

/** This browser's identity as a guest, made once. */
function guestKey(): string {
  const key = localStorage.getItem(KEY_NAME) ?? crypto.getRandomValues(new Uint32Array(5)).join("-").padEnd(16, "-");
  localStorage.setItem(KEY_NAME, key);
  return key;
}

/** Whether the link died while we were away. Until the game has started up, its files are a 404 as well. */
async function isDeadLink(): Promise<boolean> {
  const status = async (url: string) => (await fetch(url, { cache: "no-store" }).catch(() => undefined))?.status;
  return (await status(`${STATIC_URL}entries.json`)) === 200 && (await status(location.pathname)) === 404;
}

/** The game over the guests' own websocket, with a heartbeat: a phone that slept cannot tell that its socket died. */
export class GuestLink implements Link {
  private socket?: WebSocket;
  private receive!: (update: Update) => void;
  private lost!: (why: Connection) => void;
  private readonly waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  private lastId = 0;
  private failures = 0;
  /** The next heartbeat, the wait for its answer, or the next try at connecting. */
  private timer?: number;

  open(receive: (update: Update) => void, lost: (why: Connection) => void): void {
    this.receive = receive;
    this.lost = lost;
    document.addEventListener("visibilitychange", this.wake);
    addEventListener("online", this.wake);
    this.connect();
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.wake);
    removeEventListener("online", this.wake);
    this.hangUp();
  }

  send(message: { type: string; key?: string }): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      this.socket?.send(JSON.stringify({ ...message, id }));
      this.waiting.set(id, { resolve, reject });
    });
  }

  private schedule(action: () => void, delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }

  private readonly wake = (): void => {
    if (document.hidden) return;
    if (this.socket?.readyState === WebSocket.OPEN) this.ping();
    else this.connect();
  };

  private ping(): void {
    this.send({ type: "ping" }).catch(() => {});
    this.schedule(() => this.dropped(), PONG_MS);
  }

  private connect(): void {
    this.hangUp();
    const socket = new WebSocket(socketUrl());
    this.socket = socket;
    this.schedule(() => this.dropped(), HEARTBEAT_MS);
    socket.onopen = () => this.send({ type: "hey_robot/subscribe", key: guestKey() }).catch(() => {});
    socket.onclose = async ({ code }) => {
      const why = REFUSALS[code] ?? (this.failures && (await isDeadLink()) ? "revoked" : "offline");
      if (socket !== this.socket) return;
      this.dropped(why);
      if (REFUSALS[code] === "revoked") this.close();
    };
    socket.onmessage = ({ data }) => {
      const { id, type, event, result, error } = JSON.parse(data);
      this.schedule(() => this.ping(), HEARTBEAT_MS);
      if (type === "event") {
        if (event.closed) return this.dropped();
        this.failures = 0;
        return this.receive(event);
      }
      if (error) this.waiting.get(id)?.reject(new Error(error.message));
      else this.waiting.get(id)?.resolve(result);
      this.waiting.delete(id);
    };
  }

  private dropped(why: Connection = "offline"): void {
    this.lost(why);
    this.hangUp();
    this.schedule(() => this.connect(), backoff(this.failures++));
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    for (const { reject } of this.waiting.values()) reject(new Error(t("not_connected")));
    this.waiting.clear();
  }
}
