import { html, nothing } from "lit";
import { reasonOf, t } from "../core/i18n";
import type { Session } from "../core/session";
import { marked } from "./answer";

/** The foul that has been called: who asked what, and the rule that it breaks. */
export function calledFoul(session: Session) {
  const { game } = session;
  if (!game?.foul) return nothing;
  const { foul, asker, current_team, language } = game;
  return html`<b>${t("foul")}</b> ${asker ?? session.teamName(current_team)}:
    <q lang=${language}>${marked(foul.question, foul.span)}</q> <span>${reasonOf(foul)}</span>`;
}
