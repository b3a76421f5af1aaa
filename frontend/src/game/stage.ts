import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import base from "../core/base.css";
import { element, SessionElement } from "../core/element";
import { reasonOf, t } from "../core/i18n";
import { marked, markedAnswer, verdict } from "./answer";
import answerStyles from "./answer.css";
import { type Mood, robot } from "./robot";
import robotStyles from "./robot.css";
import styles from "./stage.css";
import { starters } from "./starters";

const TYPE_SIZES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52];
const LEAST_MARGIN = 3;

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

  /** Where the layout limits the bubble, the type shrinks until all of it shows. */
  protected override updated(): void {
    requestAnimationFrame(() => {
      const bubble = this.find(".bubble");
      for (const size of TYPE_SIZES) {
        this.style.setProperty("--fit", `${size}`);
        const last = bubble?.lastElementChild as HTMLElement | null;
        if (!bubble || !last || last.offsetTop + last.offsetHeight + LEAST_MARGIN <= bubble.clientHeight) break;
      }
    });
  }

  override render() {
    const { status, selected_word, last_turn } = this.game;
    const movedOn = status === "waiting_for_question" && !!selected_word && !last_turn?.rephrase;
    this.toggleAttribute("aiming", movedOn);
    return html`${robot(this.mood)}<div class="bubble stack ${movedOn && last_turn ? "past" : ""}" role="status">${this.bubble()}</div>`;
  }

  private bubble() {
    const { status, revealed, pending, last_turn: turn, language, game_id } = this.game;
    const asked = (question: unknown) => (question ? html`<p class="asked" lang=${language}>${question}</p>` : nothing);
    const said = (text?: string | null, shown: unknown = text) =>
      text ? html`<p class="said" lang=${language}>${shown}</p>` : nothing;

    if (!revealed) return [asked(turn?.question), said(turn?.answer)];
    if (status === "listening") return html`<p class="said">${t("listening")}</p>`;
    if (status === "thinking" || status === "waiting_for_answer") {
      const dots = html`<p class="dots" role="img" aria-label=${t("thinking")}><i></i><i></i><i></i></p>`;
      return [asked(pending?.question), pending?.heard ? said(pending.heard) : dots];
    }
    if (!turn) return keyed(game_id, this.opening());
    return [
      asked(marked(turn.question, turn.foul_span)),
      said(turn.answer, markedAnswer(turn)),
      verdict(turn, this.session.teamName(turn.team)),
      turn.reason && (turn.close || turn.forfeit) ? html`<small>${reasonOf(turn)}</small>` : nothing,
    ];
  }

  private opening() {
    const { first_team, mode, exact_only, tossed } = this.game;
    const example = starters(this.game)?.example;
    const team = this.session.teamName(first_team);
    return html`<div class="row spread t${first_team}">
        ${mode === "coop" || !tossed ? nothing : html`<span class="toss"><i class="shape"></i></span>`}
        <p class="said grow">${mode === "coop" ? t("coop_opening") : t(tossed ? "coin_flip" : "rematch_opening", { team })}</p>
      </div>
      <small>${example ? t("opening_tip", example) : ""} ${exact_only ? t("exact_only") : ""}</small>`;
  }
}
