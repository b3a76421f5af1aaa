import { html } from "lit";
import { state } from "lit/decorators.js";
import base from "../core/base.css";
import { alertLine, element, SessionElement } from "../core/element";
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
    const choices = this.setup ? robotChoices(this.setup) : [];
    return html`<div class="stack">
      ${choices.map(({ id, name }) => html`<button @click=${() => this.choose(id)}>${name}</button>`)}
      ${alertLine(this.error)}
    </div>`;
  }

  private choose(robot: string): void {
    this.session.move("change_robot", { robot });
    this.dispatchEvent(new Event("chosen"));
  }
}
