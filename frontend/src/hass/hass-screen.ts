import { property, state } from "lit/decorators.js";
import { SessionElement } from "../core/element";
import { loadLanguage } from "../core/i18n";
import { Session } from "../core/session";
import { type Hass, HassLink } from "./hass";

const displayOf = (hass?: unknown) => `${(hass as Hass)?.language} ${(hass as Hass)?.dockedSidebar}`;

/** A screen inside Home Assistant. It waits for the viewer's language and ignores the house's state changes. */
export class HassScreen extends SessionElement {
  @property({ attribute: false, hasChanged: (next, last) => displayOf(next) !== displayOf(last) }) hass!: Hass;
  override session = new Session(new HassLink(() => this.hass));
  @state() protected loadedLanguage?: string;

  protected override shouldUpdate(): boolean {
    const wanted = this.hass?.language;
    if (wanted !== this.loadedLanguage) loadLanguage(wanted).then(() => (this.loadedLanguage = wanted));
    return !!this.loadedLanguage;
  }
}
