import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import base from "../core/base.css";
import { element, SessionElement } from "../core/element";
import { t } from "../core/i18n";
import { markedAnswer, verdict } from "./answer";
import answerStyles from "./answer.css";
import { type Mood, robot } from "./robot";
import robotStyles from "./robot.css";
import styles from "./stage.css";

/** Characters that fit at full size. A longer answer gets smaller type, to cover the same area. */
const FULL_SIZE_ANSWER = 80;
const shrink = (text: string) => Math.min(1, Math.sqrt(FULL_SIZE_ANSWER / text.length));

/** The robot and its speech bubble. */
@element("hey-robot-stage")
export class Stage extends SessionElement {
  static override styles = [base, robotStyles, answerStyles, styles];

  /** This screen is speaking a line aloud. */
  @property({ type: Boolean }) speaking = false;

  private get mood(): Mood {
    const { status, revealed, last_turn, selected_word } = this.game;
    if (!revealed || this.speaking) return "speaking";
    if (status === "thinking") return status;
    if (status === "listening" || status === "waiting_for_answer") return "listening";
    if (status === "finished") return "happy";
    if (!last_turn || selected_word) return "idle";
    return last_turn.outcome === "captured" ? "happy" : "sad";
  }

  override render() {
    const { status, selected_word, last_turn } = this.game;
    const movedOn = status === "waiting_for_question" && selected_word && last_turn && !last_turn.rephrase;
    return html`${robot(this.mood)}<div class="bubble stack ${movedOn ? "past" : ""}" role="status">${this.bubble()}</div>`;
  }

  private bubble() {
    const { status, revealed, pending, last_turn: turn, language, game_id } = this.game;
    const asked = (question?: string | null) =>
      question ? html`<p class="asked" lang=${language}>${question}</p>` : nothing;
    const said = (text?: string | null, shown: unknown = text) =>
      text ? html`<p class="said" style="--shrink:${shrink(text)}" lang=${language}>${shown}</p>` : nothing;

    if (!revealed) return [asked(turn?.question), said(turn?.answer)];
    if (status === "listening") return html`<p class="said">${t("listening")}</p>`;
    if (status === "thinking" || status === "waiting_for_answer") {
      const dots = html`<p class="dots" role="img" aria-label=${t("thinking")}><i></i><i></i><i></i></p>`;
      return [asked(pending?.question), pending?.heard ? said(pending.heard) : dots];
    }
    if (!turn) return keyed(game_id, this.opening());
    return [
      asked(turn.question),
      said(turn.answer, markedAnswer(turn)),
      verdict(turn, this.session.teamName(turn.team)),
      turn.reason && (turn.close || turn.forfeit) ? html`<small lang=${language}>${turn.reason}</small>` : nothing,
    ];
  }

  private opening() {
    const { first_team, mode, exact_only } = this.game;
    return html`<div class="row spread t${first_team}">
        ${mode === "coop" ? nothing : html`<span class="toss"><i class="shape"></i></span>`}
        <p class="said grow">${mode === "coop" ? t("coop_opening") : t("coin_flip", { team: this.session.teamName(first_team) })}</p>
      </div>
      <small>${t("opening_tip")} ${exact_only ? t("exact_only") : ""}</small>`;
  }
}
