import { html, nothing } from "lit";
import { t } from "../core/i18n";
import type { PackCard, PackLine, PackPreview } from "../protocol";

export const ALL_COLUMNS = 0;

/** The first of a pack's `size` cards, with their points. */
export const cardList = (cards: PackCard[], size: number) =>
  html`<ul class="row words" tabindex="0" aria-label=${t("words", { n: size })}>
    ${cards.map(({ word, points, hint }) => html`<li title=${hint ?? nothing}>${word} <b>${points}</b></li>`)}
    ${size > cards.length ? html`<li>+ ${size - cards.length}</li>` : nothing}
  </ul>`;

const lineList = (label: string, kind: string, lines: PackLine[]) =>
  lines.length
    ? html`<ul class="note stack lines ${kind}" tabindex="0" aria-label=${label}>
        ${lines.map(({ line, text, message }) => html`<li>${line ? html`<b>${t("pack_line", { line, text })}</b>` : nothing}${message}</li>`)}
      </ul>`
    : nothing;

/** The cards as they will be dealt, and each line that gives none. */
export const previewOf = ({ cards, size, problems, passed_over }: PackPreview) =>
  html`<b role="status">${t("words", { n: size })}</b>
    ${cards.length ? cardList(cards, size) : nothing}
    ${lineList(t("pack_left_out"), "bad", problems)}
    ${lineList(t("pack_passed_over"), "plain", passed_over)}`;
