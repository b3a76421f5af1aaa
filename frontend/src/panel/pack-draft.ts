import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import base from "../core/base.css";
import { alertLine, element, SessionElement, submitted } from "../core/element";
import { t } from "../core/i18n";
import { select } from "../hass/fields";
import { type Choice, LIMITS } from "../protocol";
import styles from "./pack-editor.css";

/** Asks a language model, where there is one, for words on a theme. Fires `drafted`. */
@element("hey-robot-pack-draft")
export class PackDraft extends SessionElement {
  static override styles = [base, styles];

  @property() language = "en";
  @state() private models: Choice[] = [];
  @state() private robot = "";
  @state() private waiting = false;

  protected override async firstUpdated(): Promise<void> {
    const setup = await this.attempt(this.session.send("get_setup"));
    this.models = setup?.robots.filter(({ kind }) => kind === "model") ?? [];
    this.robot = (this.models.find(({ id }) => id === setup?.defaults.robot) ?? this.models[0])?.id ?? "";
  }

  override render() {
    const { models, waiting } = this;
    this.hidden = !models.length;
    return html`<form class="stack draft" @submit=${submitted(({ theme = "" }) => this.draft(theme))}>
      <div class="row">
        <label class="theme">${t("pack_theme")}<input name="theme" required autocomplete="off" maxlength=${LIMITS.question} placeholder=${t("pack_theme_example")} /></label>
        ${models.length > 1 ? select(t("robot"), models, this.robot, (id) => (this.robot = id)) : nothing}
        <button ?disabled=${waiting}>${t("pack_draft")}</button>
      </div>
      ${waiting ? html`<p role="status">${t("pack_drafting")}</p>` : alertLine(this.error)}
    </form>`;
  }

  private async draft(theme: string): Promise<void> {
    const { robot, language } = this;
    this.waiting = true;
    const draft = await this.attempt(this.session.send("draft_pack", { robot, theme, language }));
    this.waiting = false;
    if (draft) this.dispatchEvent(new CustomEvent("drafted", { detail: { theme, text: draft.text } }));
  }
}
