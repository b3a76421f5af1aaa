import { html, nothing } from "lit";
import { t } from "../core/i18n";
import { icon } from "../core/icons";
import type { Session } from "../core/session";

/** Says on every screen what has just been taken back or brought back, and offers a user the way back. */
export function steppedNote(session: Session, runsGame: boolean) {
  const { stepped, can_redo } = session.game ?? {};
  if (!stepped) return nothing;
  const { back, kind, word } = stepped;
  const what = t(kind === "turn" && !word ? "step_timeout" : `step_${kind}`, { word: word ?? "" });
  return html`<p class="note row spread stepped" role="status">
    <span class="grow">${t(back ? "taken_back" : "brought_back", { what })}</span>
    ${
      runsGame && can_redo && kind !== "question"
        ? html`<button class="chip" @click=${() => session.move("redo")}>${icon("redo")}${t("redo")}</button>`
        : nothing
    }
  </p>`;
}
