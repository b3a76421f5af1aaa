import { html, nothing } from "lit";
import { submitted } from "../core/element";
import { t } from "../core/i18n";
import { icon } from "../core/icons";
import type { Session } from "../core/session";
import type { Pending } from "../protocol";
import { LIMITS } from "../protocol";
import "./microphone";

/** The table's controls for a speaker in the room: approve a guest's question, or call the answer. */
export function roomControls(session: Session, pending: Pending | null) {
  if (pending?.needs_approval) {
    const question = pending.question ?? "";
    return html`<button class="primary" @click=${() => session.move("ask", { question })}>${t("room_approve")}</button>`;
  }
  const word = session.game?.selected_word ?? undefined;
  const call = (captured: boolean) => () => session.move("report_answer", { captured, word });
  const heard = (event: CustomEvent) => session.move("report_answer", { answer: event.detail, heard: true, word });
  return html`${pending?.follow_up ? html`<p class="note">${t("room_follow_up")}</p>` : nothing}
    <div class="row calls">
      <button class="primary grow" @click=${call(true)}>${icon("check")}${t("room_captured")}</button>
      <button class="grow" @click=${call(false)}>${icon("close")}${t("room_missed")}</button>
    </div>
    <details>
      <summary>${t("room_referee")}</summary>
      <form class="row" @submit=${submitted(({ answer }) => session.move("report_answer", { answer, word }))}>
        <input name="answer" aria-label=${t("room_reply")} placeholder=${t("room_reply")} required
          autocomplete="off" maxlength=${LIMITS.answer} />
        <button class="chip primary">${t("room_judge")}</button>
        <hey-robot-microphone .session=${session} @heard=${heard}></hey-robot-microphone>
        ${
          pending && session.game?.can_listen
            ? html`<button type="button" class="chip" @click=${() => session.move("listen")}>${icon("waves")}${t("listen")}</button>`
            : nothing
        }
      </form>
    </details>`;
}
