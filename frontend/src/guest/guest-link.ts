import { language, t } from "../core/i18n";
import { backoff, type Connection, type Link } from "../core/session";
import { recall, remember } from "../core/storage";
import type { Update } from "../protocol";

const CONNECT_MS = 8000;
const REFUSALS: Record<number, Connection> = { 4403: "revoked", 4429: "full" };

export const socketUrl = () => `${location.origin.replace("http", "ws")}${location.pathname}/ws?language=${language}`;

/** This browser's identity as a guest, made once. */
function guestKey(): string {
  const key = recall("guest") ?? crypto.getRandomValues(new Uint32Array(5)).join("-").padEnd(16, "-");
  remember("guest", key);
  return key;
}

/** Whether this page's address leads to no invitation. While Home Assistant starts, its own 404 says nothing. */
export async function isUninvited(): Promise<boolean> {
  const page = await fetch(location.pathname).catch(() => undefined);
  return page?.status === 404 && page.headers.has("X-Hey-Robot");
}

/** The game over the guests' own websocket. It never stops trying: a removed guest may be let in again. */
export class GuestLink implements Link {
  private socket?: WebSocket;
  private receive!: (update: Update) => void;
  private lost!: (why: Connection) => void;
  private readonly waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  private lastId = 0;
  private failures = 0;
  /** The wait for a connection, or for the next try at one. */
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
    if (!document.hidden && this.socket?.readyState !== WebSocket.OPEN) this.connect();
  };

  reconnect(): void {
    this.dropped();
  }

  private connect(): void {
    this.hangUp();
    const socket = new WebSocket(socketUrl());
    this.socket = socket;
    this.schedule(() => this.dropped(), CONNECT_MS);
    socket.onopen = () => this.send({ type: "hey_robot/subscribe", key: guestKey() }).catch(() => {});
    socket.onclose = async ({ code }) => {
      const why = REFUSALS[code] ?? (this.failures && (await isUninvited()) ? "revoked" : "offline");
      if (socket === this.socket) this.dropped(why);
    };
    socket.onmessage = ({ data }) => {
      const { id, type, event, result, error } = JSON.parse(data);
      clearTimeout(this.timer);
      if (type === "event") {
        if (event.closed) return this.dropped();
        this.failures = 0;
        return this.receive(event);
      }
      if (error) this.waiting.get(id)?.reject(new Error(error.message, { cause: error.translation_key }));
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
