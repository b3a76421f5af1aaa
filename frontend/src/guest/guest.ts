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
import { TV_MARK, TV_PATH } from "./pairing";

/** What an invitation's link opens: the board, and for a guest a way to join a team. */
@element("hey-robot-guest")
export class GuestPage extends SessionElement {
  static override styles = [base, styles];

  override session = new Session(new GuestLink());
  @state() private changing = false;

  constructor() {
    super();
    // While Home Assistant starts this address is a bare 404, from which nothing of ours leads back.
    addEventListener("beforeunload", (event) => {
      if (this.session.game && this.session.connection === "offline") event.preventDefault();
    });
  }

  /** Nobody is at a TV to press Reload after an update, or to type its address for the next party. */
  protected override updated(): void {
    const { build, connection } = this.session;
    if (connection === "revoked" && location.hash === TV_MARK) location.replace(TV_PATH);
    if (!build || build === BUILD || history.state === build) return;
    history.replaceState(build, "");
    location.reload();
  }

  override render() {
    const { session } = this;
    const isGuest = session.viewer.role === "guest";
    return html`<main>
      <h1 class="unseen">Hey Robot</h1>
      ${isGuest && session.connection !== "revoked" ? this.seat() : nothing}
      <hey-robot-game .session=${session} .layout=${isGuest || !session.game ? "full" : "tv"}>${this.joinCode()}</hey-robot-game>
    </main>`;
  }

  private joinCode() {
    const { joinPath } = this.session;
    if (!joinPath) return nothing;
    const code = html`<hey-robot-join-code .url=${location.origin + joinPath}>${t("scan_short")}</hey-robot-join-code>`;
    return this.onDemand(() => import("../game/join-code"), code);
  }

  private seat() {
    const { session } = this;
    const { name } = session.viewer;
    const { team } = session;
    if (name && !this.changing) {
      const { asker } = this.game;
      const up = session.hasTurn && (asker ?? name).toLowerCase() === name.toLowerCase();
      return html`<div class="seat row spread t${team} ${up ? "primary" : ""}">
        <i class="shape"></i><p class="grow" role="status"><b>${up ? t("your_turn") : ""}</b> ${t("seated", { name, team: session.teamName(team) })}</p>
        <button class="chip" @click=${() => (this.changing = true)}>${t("change")}</button>
      </div>`;
    }
    // In co-op a guest keeps the side that they will be on in the next match.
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
            html`<button class="primary grow t${team}" name="team" value=${teams.length > 1 ? team : (session.viewer.team ?? 1)}><i class="shape"></i>${t("join", { team: session.teamName(team) })}</button>`,
        )}
      </div>
      ${name ? html`<button type="button" class="chip" @click=${() => (this.changing = false)}>${t("cancel")}</button>` : nothing}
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
  const pairing = location.pathname === TV_PATH;
  render(
    pairing ? html`<hey-robot-pairing></hey-robot-pairing>` : html`<hey-robot-guest></hey-robot-guest>`,
    document.body,
  );
});
