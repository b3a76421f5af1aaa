import { css, html, LitElement } from "lit";
import { property, state } from "lit/decorators.js";
import { element } from "../core/element";
import { t } from "../core/i18n";
import type { Party } from "../protocol";

export const ADDRESS_KEY = "hey_robot.address";

/** The link for the address that the host last chose on this device. */
export function joinUrl({ invitation }: Party): string {
  const chosen = localStorage.getItem(ADDRESS_KEY) === "remote_url" ? invitation?.remote_url : null;
  return chosen ?? invitation?.local_url ?? invitation?.remote_url ?? "";
}

@element("hey-robot-join-code")
export class JoinCode extends LitElement {
  static override styles = css`svg{display:block;border-radius:.6em;background:#fff}`;

  @property() url = "";
  @state() private encoder?: typeof import("./qr");

  protected override async firstUpdated(): Promise<void> {
    this.encoder = await import("./qr");
  }

  override render() {
    const { size, path } = this.encoder?.qrPath(this.url) ?? { size: 1, path: "" };
    return html`<svg role="img" aria-label=${t("join_code")} viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path d=${path} /></svg>`;
  }
}
