import { html, LitElement } from "lit";
import { state } from "lit/decorators.js";
import base from "../core/base.css";
import { element } from "../core/element";
import { t } from "../core/i18n";
import { hero } from "../game/hero";
import heroStyles from "../game/hero.css";
import robotStyles from "../game/robot.css";
import { socketUrl } from "./guest-link";
import styles from "./pairing.css";

const RETRY_MS = 3000;

/** A TV shows a code until a user lets it in. */
@element("hey-robot-pairing")
export class Pairing extends LitElement {
  static override styles = [base, robotStyles, heroStyles, styles];

  @state() private code = "";

  protected override firstUpdated(): void {
    this.connect();
  }

  private connect(): void {
    const socket = new WebSocket(socketUrl());
    socket.onmessage = ({ data }) => {
      const { code, url } = JSON.parse(data);
      // The TV stays on the address at which it reached us.
      if (url) location.replace(new URL(url, location.href).pathname);
      else this.code = code;
    };
    socket.onclose = () => {
      this.code = "";
      setTimeout(() => this.connect(), RETRY_MS);
    };
  }

  override render() {
    return html`<main>
      <h1 class="box" ?hidden=${!this.code}>${this.code}</h1>
      ${this.code ? hero("idle", t("tv_pairing")) : hero("asleep", t("connecting"))}
    </main>`;
  }
}
