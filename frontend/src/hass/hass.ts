import { t } from "../core/i18n";
import { backoff, type Connection, type Link } from "../core/session";
import type { Update } from "../protocol";

type Localize = (key: string, values?: Record<string, string>) => string;

/** The part of Home Assistant's `hass` object that we use. */
export interface Hass {
  language: string;
  dockedSidebar: string;
  localize: Localize;
  loadBackendTranslation(category: string, integration: string): Promise<Localize>;
  connection: {
    sendMessagePromise(message: object): Promise<unknown>;
    subscribeMessage(
      receive: (update: Update) => void,
      message: object,
      options: { resubscribe: boolean },
    ): Promise<() => Promise<void>>;
    addEventListener(event: "ready" | "disconnected", listener: () => void): void;
    removeEventListener(event: "ready" | "disconnected", listener: () => void): void;
  };
}

interface Refusal {
  message?: string;
  translation_key?: string;
  translation_placeholders?: Record<string, string>;
}

/**
 * The game over Home Assistant's own connection. Its client would resubscribe only once after a
 * restart, usually before the integration is loaded, so we do that ourselves.
 */
export class HassLink implements Link {
  close = () => {};

  constructor(private readonly hass: () => Hass) {}

  open(receive: (update: Update) => void, lost: (why: Connection) => void): void {
    const { connection } = this.hass();
    let unsubscribe: (() => Promise<void>) | undefined;
    let retry: number;
    let failures = 0;
    /** Tells a subscription that has been superseded from the current one. */
    let latest = 0;

    const forget = () => {
      clearTimeout(retry);
      unsubscribe = undefined;
      latest++;
    };
    const leave = () => {
      unsubscribe?.().catch(() => {});
      forget();
    };
    const disconnected = () => {
      forget();
      lost("offline");
    };
    const tryLater = () => {
      leave();
      lost("offline");
      retry = setTimeout(subscribe, backoff(failures++));
    };
    const subscribe = async () => {
      leave();
      const mine = latest;
      const onUpdate = (update: Update) => {
        if (mine === latest) update.closed ? tryLater() : receive(update);
      };
      try {
        const stop = await connection.subscribeMessage(
          onUpdate,
          { type: "hey_robot/subscribe" },
          { resubscribe: false },
        );
        if (mine !== latest) return await stop();
        unsubscribe = stop;
        failures = 0;
      } catch {
        if (mine === latest) tryLater();
      }
    };

    connection.addEventListener("ready", subscribe);
    connection.addEventListener("disconnected", disconnected);
    this.close = () => {
      connection.removeEventListener("ready", subscribe);
      connection.removeEventListener("disconnected", disconnected);
      leave();
    };
    subscribe();
  }

  async send(message: { type: string }): Promise<unknown> {
    const hass = this.hass();
    try {
      return await hass.connection.sendMessagePromise(message);
    } catch (error) {
      const { message, translation_key: key, translation_placeholders: values } = error as Refusal;
      const localize = key ? await hass.loadBackendTranslation("exceptions", "hey_robot") : undefined;
      const text = (name?: string, blanks?: Record<string, string>) =>
        localize?.(`component.hey_robot.exceptions.${name}.message`, blanks);
      const translated = text(key, { ...values, field: text(`field_${values?.field}`) || (values?.field ?? "") });
      throw new Error(translated || message || t("not_connected"), { cause: key });
    }
  }
}
