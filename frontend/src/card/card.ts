import { css, html } from "lit";
import { property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { element } from "../core/element";
import { loadLanguage, t } from "../core/i18n";
import type { Layout } from "../game/game";
import "../hass";
import { HassScreen } from "../hass/hass-screen";

type CardLayout = Exclude<Layout, "tv">;
export interface CardConfig {
  layout?: CardLayout;
  grid_options?: { rows?: number | "auto" };
}

/** The visual editor, as a schema that Home Assistant draws. */
export async function configForm(layouts: readonly CardLayout[]) {
  await loadLanguage(document.documentElement.lang);
  const options = layouts.map((value) => ({ value, label: t(`layout_${value}`) }));
  return {
    schema: [{ name: "layout", default: "full", selector: { select: { mode: "list", options } } }],
    computeLabel: () => t("layout"),
  };
}

@element("hey-robot-card-view")
export class CardView extends HassScreen {
  static override styles = css`ha-card{overflow:clip;isolation:isolate}
    :host([fixed-height]){display:block;height:100%}
    :host([fixed-height]) ha-card{height:100%;overflow:auto}
    hey-robot-game{min-height:100%}`;

  @property() layout: CardLayout = "full";

  override render() {
    const game = html`<hey-robot-game .session=${this.session} .layout=${this.layout}></hey-robot-game>`;
    return html`<ha-card>${keyed(this.loadedLanguage, game)}</ha-card>`;
  }
}
