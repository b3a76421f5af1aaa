import { html, nothing } from "lit";
import { t } from "../core/i18n";
import { icon } from "../core/icons";
import type { Span, Turn } from "../protocol";

/** A text with one part of it lit, or else underlined. */
export function marked(text: string | null, span: Span | null, lit = false) {
  if (!text || !span) return text;
  const part = (from: number, to?: number) => [...text].slice(from, to).join("");
  const found = part(...span);
  return [part(0, span[0]), lit ? html`<mark>${found}</mark>` : html`<u>${found}</u>`, part(span[1])];
}

/** The answer, with the winning word lit or a near miss underlined. */
export const markedAnswer = ({ answer, span, outcome }: Turn) => marked(answer, span, outcome === "captured");

export function verdict(turn: Turn, team: string) {
  const captured = turn.outcome === "captured";
  const key = turn.forfeit ? (`forfeit_${turn.forfeit}` as const) : turn.outcome;
  return html`<p class="verdict ${turn.outcome} t${turn.team}">
    ${icon(captured ? "check" : "close")}
    <span>${t(key, { team, word: turn.word ?? "" })}${turn.overruled ? ` (${t("overruled")})` : ""}</span>
    ${captured ? html`<b>+${turn.points}</b>` : nothing}
  </p>`;
}
