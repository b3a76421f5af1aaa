import { generate } from "lean-qr/nano";
import { css, html, LitElement } from "lit";
import { property } from "lit/decorators.js";
import { element } from "../core/element";
import { t } from "../core/i18n";

/** Blank modules around the code, which scanners need. */
const QUIET_ZONE = 3;

/** A QR code. Any content is its caption. */
@element("hey-robot-join-code")
export class JoinCode extends LitElement {
  static override styles =
    css`:host{display:block;text-align:center}slot{font-size:.65em;font-weight:700}svg{display:block;border-radius:.6em;background:#fff}`;

  @property() url = "";

  override render() {
    const code = generate(this.url);
    const places = [...Array(code.size).keys()];
    const path = places.flatMap((y) => places.map((x) => (code.get(x, y) ? `M${x} ${y}h1v1h-1z` : ""))).join("");
    const side = code.size + 2 * QUIET_ZONE;
    return html`<svg role="img" aria-label=${t("join_code")} viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}"
      shape-rendering="crispEdges"><path d=${path} /></svg><slot></slot>`;
  }
}
