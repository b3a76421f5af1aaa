/** On every Home Assistant page, so it only registers the card. The rest is fetched when one is shown. */
import type { Hass } from "../hass/hass";
import type { CardConfig } from "./card";

const LAYOUTS = ["full", "watch", "scores"] as const;
const NAME = "hey-robot-card";

/** A cast dashboard is a page of another site, so no path is taken from the page. */
const beside = (file: string) => new URL(file, import.meta.url).href;

export const loadCard = (): Promise<typeof import("./card")> => import(beside(CARD_FILE));

/** A cached page may run this script after an update has removed its files. The new loader knows the new ones. */
async function loadCurrentCard(): ReturnType<typeof loadCard> {
  try {
    return await loadCard();
  } catch {
    // The query gets past Home Assistant's service worker, which ignores no-store.
    const entries = await (await fetch(beside(`entries.json?${Date.now()}`))).json();
    return (await import(beside(entries.loader))).loadCard();
  }
}

// Home Assistant replaces the element registry and HTMLElement as it starts, losing whatever came before.
// The Cast receiver has hc-main in its place.
Promise.race(["home-assistant", "hc-main"].map((app) => customElements.whenDefined(app))).then(() => {
  if (customElements.get(NAME)) return;

  class HeyRobotCard extends HTMLElement {
    private readonly view = document.createElement("hey-robot-card-view") as HTMLElement & CardConfig & { hass: Hass };

    static getStubConfig = () => ({ layout: "full" });
    static getConfigForm = async () => (await loadCurrentCard()).configForm(LAYOUTS);

    set hass(hass: Hass) {
      this.view.hass = hass;
    }

    setConfig({ layout = "full", grid_options }: CardConfig): void {
      if (!LAYOUTS.includes(layout)) throw new Error(`layout must be one of: ${LAYOUTS.join(", ")}`);
      this.view.layout = layout;
      this.view.toggleAttribute("fixed-height", typeof grid_options?.rows === "number");
    }

    getCardSize = () => (this.view.layout === "scores" ? 2 : 12);
    getGridOptions = () => ({ columns: "full", min_columns: 9 });

    connectedCallback(): void {
      this.style.cssText += "display:block;height:100%";
      loadCurrentCard().then(
        () => this.view.isConnected || this.replaceChildren(this.view),
        () => {
          const reload = document.createElement("button");
          reload.textContent = `Hey Robot: ${this.view.hass.localize("ui.common.refresh")}`;
          reload.onclick = () => location.reload();
          this.replaceChildren(reload);
        },
      );
    }
  }

  customElements.define(NAME, HeyRobotCard);
  const page = window as { customCards?: object[] };
  page.customCards ??= [];
  page.customCards.push({ type: NAME, name: "Hey Robot", preview: true });
});
