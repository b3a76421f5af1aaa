import { html, nothing } from "lit";
import base from "../core/base.css";
import { closeDialog, modal } from "../core/dialog";
import { alertLine, element, SessionElement } from "../core/element";
import { t } from "../core/i18n";
import { iconButton } from "../core/icons";
import "../hass";
import { joinUrl } from "../hass/join-url";
import styles from "./tv.css";

/** The game over the whole screen, with the join code. Fires `closed`. */
@element("hey-robot-tv")
export class TvView extends SessionElement {
  static override styles = [base, styles];

  /** Browsers refuse this to a page that was opened without a tap; it then fills the window. */
  protected override firstUpdated(): void {
    setTimeout(() =>
      this.find("dialog > div")
        ?.requestFullscreen?.()
        .catch(() => {}),
    );
  }

  override render() {
    const { session } = this;
    const url = joinUrl(session.guestList);
    const code = html`<hey-robot-join-code .url=${url}>${t("scan_short")}</hey-robot-join-code>`;
    const invite = () => this.attempt(session.send("invite"));
    return html`<dialog ${modal} aria-label=${t("tv_view")} @close=${() => this.dispatchEvent(new Event("closed"))}>
      <div tabindex="-1" autofocus>
        <hey-robot-game layout="tv" .session=${session}>
          <div class="join">
            ${url ? this.onDemand(() => import("../game/join-code"), code) : nothing}
            ${!url && session.runsGame ? html`<button class="chip" @click=${invite}>${t("show_code")}</button>` : nothing}
            ${alertLine(this.error)}
          </div>
        </hey-robot-game>
        ${iconButton("close", t("close"), closeDialog)}
      </div>
    </dialog>`;
  }
}
