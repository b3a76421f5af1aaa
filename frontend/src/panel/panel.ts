import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import base from "../core/base.css";
import { ignoreDoubleTaps } from "../core/double-tap";
import { element } from "../core/element";
import { t } from "../core/i18n";
import { iconButton } from "../core/icons";
import { HassScreen } from "../hass/hass-screen";
import styles from "./panel.css";
import "./tv";

const TABS = ["play", "packs", "history", "print"] as const;
const PAGES = {
  packs: () => import("./packs"),
  history: () => import("./history"),
  print: () => import("./print"),
};
type Page = (typeof TABS)[number] | "tv";

/** The sidebar panel. Each page has its own address. */
@element("hey-robot-panel")
export class Panel extends HassScreen {
  static override styles = [base, styles];

  @property({ type: Boolean }) narrow = false;
  @property({ attribute: false }) route = { prefix: "/hey-robot", path: "" };

  constructor() {
    super();
    ignoreDoubleTaps(this);
  }

  private get page(): Page {
    return [...TABS, "tv" as const].find((page) => this.route.path === `/${page}`) ?? "play";
  }

  override render() {
    const { page, hass } = this;
    const toggleSidebar = () => this.dispatchEvent(new Event("hass-toggle-menu", { bubbles: true, composed: true }));
    return html`<div class="bar row spread">
        ${this.narrow || hass.dockedSidebar === "always_hidden" ? iconButton("list", hass.localize("ui.sidebar.sidebar_toggle"), toggleSidebar) : nothing}
        <h1>Hey Robot</h1>
        <nav class="grow" aria-label="Hey Robot">
          ${TABS.map((tab) => html`<a href="${this.route.prefix}/${tab}" aria-current=${tab === page ? "page" : "false"}>${t(`tab_${tab}`)}</a>`)}
        </nav>
        ${iconButton("tv", t("tv_view"), () => this.go("tv"))}
      </div>
      ${keyed(this.loadedLanguage, this.content(page))}`;
  }

  private content(page: Page) {
    const { session } = this;
    if (page === "play" || page === "tv") {
      return page === "tv"
        ? html`<hey-robot-tv .session=${session} @closed=${() => this.go("play")}></hey-robot-tv>`
        : html`<hey-robot-game .session=${session}></hey-robot-game>`;
    }
    if (!session.game) return html`<p class="page" role="status">${t("connecting")}</p>`;
    const content = {
      packs: html`<hey-robot-packs class="page" .session=${session}></hey-robot-packs>`,
      history: html`<hey-robot-history class="page" .session=${session}></hey-robot-history>`,
      print: html`<hey-robot-print class="page" .session=${session}></hey-robot-print>`,
    };
    return this.onDemand(PAGES[page], content[page]);
  }

  private go(page: Page): void {
    history.pushState(null, "", `${this.route.prefix}/${page}`);
    dispatchEvent(new CustomEvent("location-changed", { detail: {} }));
  }
}
