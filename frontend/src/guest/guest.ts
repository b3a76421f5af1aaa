import { html, nothing, render } from "lit";
import { state } from "lit/decorators.js";
import base from "../core/base.css";
import { alertLine, element, SessionElement, submitted } from "../core/element";
import { language, loadLanguage, t } from "../core/i18n";
import { Session } from "../core/session";
import { LIMITS } from "../protocol";
import "../game/game";
import type { TeamNumber } from "../protocol";
import styles from "./guest.css";
import { GuestLink } from "./guest-link";
import "./pairing";

const RELOADED_KEY = "hey_robot.reloaded_for";

/** What an invitation's link opens: the board, and for a guest a way to join a team. */
@element("hey-robot-guest")
export class GuestPage extends SessionElement {
  static override styles = [base, styles];

  override session = new Session(new GuestLink());
  @state() private changing = false;

  /** Nobody is at a TV to press Reload after an update. */
  protected override updated(): void {
    const { build } = this.session;
    if (!build || build === BUILD || sessionStorage.getItem(RELOADED_KEY) === build) return;
    sessionStorage.setItem(RELOADED_KEY, build);
    location.reload();
  }

  override render() {
    const { session } = this;
    const isGuest = session.viewer.role === "guest";
    return html`<main>
      <h1>Hey Robot</h1>
      ${isGuest && session.connection !== "revoked" ? this.seat() : nothing}
      <hey-robot-game .session=${session} .layout=${isGuest || !session.game ? "full" : "tv"}></hey-robot-game>
    </main>`;
  }

  private seat() {
    const { session } = this;
    const { name, team } = session.viewer;
    if (name && !this.changing) {
      const { status, asker, teams } = this.game;
      const teammateAsks = asker && asker !== name && teams.some(({ players }) => players.includes(name));
      const up = session.hasTurn && !teammateAsks && !["idle", "finished"].includes(status);
      return html`<div class="seat row spread t${team} ${up ? "primary" : ""}">
        <i class="shape"></i><p class="grow" role="status"><b>${up ? t("your_turn") : ""}</b> ${t("seated", { name, team: session.teamName(team) })}</p>
        <button class="chip" @click=${() => (this.changing = true)}>${t("change")}</button>
      </div>`;
    }
    const teams = this.game.mode === "coop" ? [1] : [1, 2];
    // Enter would pick the first team unasked.
    const holdEnter = (event: KeyboardEvent) => event.key === "Enter" && teams.length > 1 && event.preventDefault();
    return html`<form class="seat stack" @submit=${submitted(({ name = "", team }) => this.join(name, Number(team) as TeamNumber))}>
      <label>${t("your_name")}
        <input name="name" required maxlength=${LIMITS.name} autocomplete="given-name" value=${name ?? ""} @keydown=${holdEnter} />
      </label>
      <div class="row spread">
        ${teams.map(
          (team) =>
            html`<button class="primary grow t${team}" name="team" value=${team}><i class="shape"></i>${t("join", { team: session.teamName(team) })}</button>`,
        )}
      </div>
      ${alertLine(this.error)}
    </form>`;
  }

  private async join(name: string, team: TeamNumber): Promise<void> {
    const viewer = await this.attempt(this.session.send("join", { name: name.trim(), team }));
    if (!viewer) return;
    this.changing = false;
    this.session.set({ viewer });
  }
}

loadLanguage(navigator.language).then(() => {
  document.documentElement.lang = language;
  const pairing = location.pathname.endsWith("/tv");
  render(
    pairing ? html`<hey-robot-pairing></hey-robot-pairing>` : html`<hey-robot-guest></hey-robot-guest>`,
    document.body,
  );
});
