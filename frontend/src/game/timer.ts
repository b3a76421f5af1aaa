import { html, nothing } from "lit";
import base from "../core/base.css";
import { element, SessionElement } from "../core/element";
import { t } from "../core/i18n";
import { iconButton } from "../core/icons";
import styles from "./timer.css";

const HURRY_SECONDS = 10;

/** Counts down from the server's last word. Only the server ends a turn. */
@element("hey-robot-timer")
export class Timer extends SessionElement {
  static override styles = [base, styles];

  private tick?: number;

  override render() {
    const { session } = this;
    const { timer, rules } = this.game;
    clearTimeout(this.tick);
    if (!timer) return nothing;
    const running = timer.running && session.connection === "online";
    const passed = timer.running ? (running ? performance.now() : session.lostAt) - session.receivedAt : 0;
    const left = Math.max(0, timer.remaining - passed / 1000);
    if (running && left && this.isConnected) this.tick = setTimeout(() => this.requestUpdate(), (left % 1) * 1000);
    return html`<b role="timer" aria-label=${t("seconds_left", { n: Math.ceil(left) })}
        class=${running && left <= HURRY_SECONDS ? "hurry" : ""} style="--left:${left / rules.turn_seconds}turn">${Math.ceil(left)}</b>
      ${
        session.runsGame && !this.hasAttribute("readonly")
          ? iconButton(timer.paused ? "play" : "pause", t(timer.paused ? "resume" : "pause"), () =>
              session.move(timer.paused ? "resume_timer" : "pause_timer"),
            )
          : timer.paused
            ? html`<small>${t("paused")}</small>`
            : nothing
      }`;
  }
}
