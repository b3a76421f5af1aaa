import { html, nothing } from "lit";
import { Directive, directive, type ElementPart, type PartInfo } from "lit/directive.js";
import { t } from "./i18n";
import { iconButton } from "./icons";

/** Opens a `<dialog>` as a modal once it is on the page. */
export const modal = directive(
  class extends Directive {
    constructor(part: PartInfo) {
      super(part);
      queueMicrotask(() => ((part as ElementPart).element as HTMLDialogElement).showModal());
    }

    render() {
      return nothing;
    }
  },
)();

/** Closing the dialog itself, not just removing it, gives the focus back to where it was. */
export const closeDialog = (event: Event) => (event.target as Element).closest("dialog")?.close();

export const dialog = (title: string, content: unknown, closed: () => void) =>
  html`<dialog ${modal} closedby="any" aria-label=${title} @close=${closed}>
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
