import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import base from "../core/base.css";
import { alertLine, element, SessionElement, submitted } from "../core/element";
import { formatTime, t } from "../core/i18n";
import { iconButton } from "../core/icons";
import type { GuestList } from "../protocol";
import { radios } from "./fields";
import styles from "./invite.css";
import { ADDRESS, joinUrl } from "./join-url";
import "../game/join-code";
import { confirmation } from "../core/dialog";
import { remember } from "../core/storage";

/** The guests' link, who has joined, and letting a TV in. Opening it invites, or renews the link. */
@element("hey-robot-invite")
export class Invite extends SessionElement {
  static override styles = [base, styles];

  @state() private screenApproved = false;
  @state() private popup: unknown = nothing;

  protected override firstUpdated(): void {
    this.invite();
  }

  override render() {
    const { guestList } = this.session;
    const { invitation } = guestList;
    if (!invitation) {
      return html`<div class="stack">
        <p>${t("not_invited")}</p>${alertLine(this.error)}
        <button class="primary" @click=${() => this.invite()}>${t("create_link")}</button>
      </div>`;
    }
    const url = joinUrl(guestList);
    const addresses = (["local_url", "remote_url"] as const).map((id) => ({ id, name: t(id) }));
    const chooseAddress = (id: string) => {
      remember(ADDRESS, id);
      this.requestUpdate();
    };
    return html`<div class="stack">
      <p>${t("scan")}</p>
      <hey-robot-join-code .url=${url}></hey-robot-join-code>
      ${
        invitation.local_url && invitation.remote_url
          ? radios(t("guests_are"), addresses, url === invitation.local_url ? "local_url" : "remote_url", chooseAddress)
          : nothing
      }
      <input readonly aria-label=${t("link")} .value=${url} @focus=${(event: Event) => (event.target as HTMLInputElement).select()} />
      <ul class="row" ?hidden=${!guestList.guests.length}>${guestList.guests.map((guest) => this.guest(guest))}</ul>
      ${
        guestList.removed
          ? html`<button class="chip" @click=${() => this.attempt(this.session.send("readmit_guests"))}>${t("readmit")}</button>`
          : nothing
      }
      <form class="box stack" @submit=${submitted(({ code = "" }, form) => this.approve(code, form))}>
        <small>${t("tv_steps", { url: url && new URL("/hey_robot/tv", url).href })}</small>
        <div class="row">
          <input class="grow" name="code" aria-label=${t("tv_code")} placeholder=${t("tv_code")} required autocomplete="off" />
          <button>${t("tv_approve")}</button>
        </div>
        ${this.screenApproved ? html`<p class="note" role="status">${t("tv_approved")}</p>` : nothing}
      </form>
      ${alertLine(this.error)}
      <div class="row spread">
        <small>${t("expires", { time: formatTime(invitation.expires) })}</small>
        <button class="chip" @click=${() => this.confirm(t("revoke_confirm"), t("revoke"), () => this.invite(true))}>${t("revoke")}</button>
      </div>
      ${this.popup}
    </div>`;
  }

  private guest({ id, name, team, online }: GuestList["guests"][number]) {
    const remove = () => this.attempt(this.session.send("remove_guest", { guest: id }));
    const side = this.game.mode === "coop" ? 1 : team;
    return html`<li class="box row t${side}">
      <i class="shape"></i><b>${name}</b>
      <small>${this.session.teamName(side)}${online ? "" : ` · ${t("away")}`}</small>
      ${iconButton("close", t("remove_guest", { name }), () => this.confirm(t("remove_confirm", { name }), t("remove"), remove))}
    </li>`;
  }

  private confirm(question: string, action: string, confirmed: () => void): void {
    this.popup = confirmation(question, action, confirmed, () => (this.popup = nothing));
  }

  private invite(revoke?: true): void {
    this.attempt(this.session.send("invite", { revoke }));
  }

  private async approve(code: string, form: HTMLFormElement): Promise<void> {
    await this.attempt(this.session.send("approve_screen", { code: code.trim() }));
    this.screenApproved = !this.error;
    if (this.screenApproved) form.reset();
  }
}
