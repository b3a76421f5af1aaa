import { html, nothing } from "lit";
import { Directive, directive, type ElementPart, type PartInfo } from "lit/directive.js";
import { DOUBLE_TAP_MS } from "./double-tap";
import { t } from "./i18n";
import { iconButton } from "./icons";

/** Opens a `<dialog>` as a modal once it is on the page. */
export const modal = directive(
  class extends Directive {
    constructor(part: PartInfo) {
      super(part);
      const dialog = (part as ElementPart).element as HTMLDialogElement;
      queueMicrotask(() => dialog.showModal());
      // A tap beside it closes it, but not the second half of the double tap that opened it.
      setTimeout(() => dialog.setAttribute("closedby", "any"), DOUBLE_TAP_MS);
    }

    render() {
      return nothing;
    }
  },
)();

/** Closing the dialog itself, not just removing it, gives the focus back to where it was. */
export const closeDialog = (event: Event) => (event.target as Element).closest("dialog")?.close();

export const dialog = (title: string, content: unknown, closed: () => void) =>
  html`<dialog ${modal} aria-label=${title} @close=${closed}>
    <div class="row spread"><h2>${title}</h2>${iconButton("close", t("close"), closeDialog)}</div>
    ${content}
  </dialog>`;

/** Asks before something that cannot be taken back. */
export const confirmation = (question: string, action: string, confirmed: () => void, closed: () => void) =>
  dialog(
    question,
    html`<div class="row" @click=${closeDialog}>
      <button class="primary t1" @click=${confirmed}>${action}</button><button>${t("cancel")}</button>
    </div>`,
    closed,
  );
