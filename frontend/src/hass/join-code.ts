import { generate } from "lean-qr/nano";
import { css, html, LitElement } from "lit";
import { property } from "lit/decorators.js";
import { element } from "../core/element";
import { t } from "../core/i18n";
import type { GuestList } from "../protocol";

export const ADDRESS_KEY = "hey_robot.address";
/** Blank modules around the code, which scanners need. */
const QUIET_ZONE = 3;

/** The link for the address that a user last chose on this device. */
export function joinUrl({ invitation }: GuestList): string {
  const chosen = localStorage.getItem(ADDRESS_KEY) === "remote_url" ? invitation?.remote_url : null;
  return chosen ?? invitation?.local_url ?? invitation?.remote_url ?? "";
}

@element("hey-robot-join-code")
export class JoinCode extends LitElement {
  static override styles = css`svg{display:block;border-radius:.6em;background:#fff}`;

  @property() url = "";

  override render() {
    const code = generate(this.url);
    const places = [...Array(code.size).keys()];
    const path = places.flatMap((y) => places.map((x) => (code.get(x, y) ? `M${x} ${y}h1v1h-1z` : ""))).join("");
    const side = code.size + 2 * QUIET_ZONE;
    return html`<svg role="img" aria-label=${t("join_code")} viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}"
      shape-rendering="crispEdges"><path d=${path} /></svg>`;
  }
}
