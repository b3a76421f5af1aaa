import { html, LitElement, nothing } from "lit";
import { state } from "lit/decorators.js";
import base from "../core/base.css";
import { element } from "../core/element";
import { t } from "../core/i18n";
import { hero } from "../game/hero";
import heroStyles from "../game/hero.css";
import robotStyles from "../game/robot.css";
import { isUninvited, socketUrl } from "./guest-link";
import styles from "./pairing.css";

const RETRY_MS = 2000;
export const TV_PATH = "/hey_robot/tv";
/** Marks a watching page as a TV's, through reloads. */
export const TV_MARK = "#tv";

/** A TV shows a code until a user lets it in. */
@element("hey-robot-pairing")
export class Pairing extends LitElement {
  static override styles = [base, robotStyles, heroStyles, styles];

  @state() private code = "";
  @state() private uninvited = false;

  protected override firstUpdated(): void {
    this.connect();
  }

  private connect(): void {
    const socket = new WebSocket(socketUrl());
    socket.onmessage = ({ data }) => {
      const { code, url } = JSON.parse(data);
      // The TV stays on the address at which it reached us.
      if (url) location.replace(new URL(url, location.href).pathname + TV_MARK);
      else this.code = code;
    };
    socket.onclose = async () => {
      this.code = "";
      this.uninvited = await isUninvited();
      setTimeout(() => this.connect(), RETRY_MS);
    };
  }

  override render() {
    return html`<main>
      ${this.code ? html`<h1 class="box">${this.code}</h1>` : nothing}
      ${this.uninvited && !this.code ? html`<h1 class="unseen">Hey Robot</h1>` : nothing}
      ${this.code ? hero("idle", t("tv_pairing")) : hero("asleep", t(this.uninvited ? "tv_waiting" : "connecting"))}
    </main>`;
  }
}
