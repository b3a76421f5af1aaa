import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import base from "../core/base.css";
import { alertLine, element, SessionElement } from "../core/element";
import { t } from "../core/i18n";
import { icon } from "../core/icons";
import type { Setup } from "../protocol";
import { robotChoices } from "./fields";

/** Lets a game go on with another robot. Fires `chosen`. */
@element("hey-robot-robots")
export class Robots extends SessionElement {
  static override styles = base;

  @state() private setup?: Setup;

  protected override async firstUpdated(): Promise<void> {
    this.setup = await this.attempt(this.session.send("get_setup"));
  }

  override render() {
    const { setup } = this;
    const { language } = this.game;
    // For a language that no pack has, the server has the last word.
    const speakers = setup?.robots.filter(({ languages }) => languages.includes(language)) ?? [];
    const choices = setup ? robotChoices(speakers.length ? { ...setup, robots: speakers } : setup) : [];
    return html`<div class="stack">
      ${this.game.sly ? html`<p class="note">${t("only_models_dodge")}</p>` : nothing}
      ${choices.map(({ id, name }) => {
        const playing = id === setup?.playing_robot;
        return html`<button aria-pressed=${playing} @click=${() => this.choose(id)}>${playing ? icon("check") : nothing}${name}</button>`;
      })}
      ${alertLine(this.error)}
    </div>`;
  }

  private choose(robot: string): void {
    this.session.move("change_robot", { robot });
    this.dispatchEvent(new Event("chosen"));
  }
}
