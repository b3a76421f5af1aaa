import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import base from "../core/base.css";
import { element, SessionElement } from "../core/element";
import { t } from "../core/i18n";
import { icon } from "../core/icons";
import { calledFoul } from "./foul";
import { boughtHint, hintButton } from "./hint";
import "./question";
import { roomControls } from "./room";
import "./timer";
import styles from "./turn.css";

/** Stands for the target in a prompt, so that it can be lit. */
const TARGET = "\0";

/** The next step of a game under way: one line that says it, and the controls to take it. */
@element("hey-robot-turn")
export class TurnStep extends SessionElement {
  static override styles = [base, styles];

  @property({ type: Boolean }) playable = false;

  override focus(): void {
    this.find(".primary, hey-robot-question:not([hidden])")?.focus();
  }

  private get prompt(): string {
    const { status, selected_word, current_team, asker, pending, robot, last_turn } = this.game;
    const values = { team: asker ?? this.session.teamName(current_team), word: TARGET };
    if (status === "placing_bonus") return t("prompt_bonus", values);
    if (pending?.needs_approval) return t("prompt_approval");
    if (pending?.heard) return t("prompt_heard", values);
    if (status === "waiting_for_answer") return t("prompt_answer", values);
    if (!selected_word) return t("prompt_pick", values);
    if (status === "thinking") return t("prompt_thinking", values);
    if (last_turn?.rephrase && status === "waiting_for_question") return t("prompt_rephrase", values);
    return t(robot === "room_speaker" ? "prompt_room" : "prompt_ask", values);
  }

  override render() {
    const { session, playable } = this;
    const { status, revealed, selected_word, current_team, robot, pending, endgame, last_turn, foul } = this.game;
    const [before, after] = this.prompt.split(TARGET);
    const runsGame = playable && session.runsGame;
    const aiming = status === "waiting_for_question" && !!selected_word;
    const underWay = revealed && ["listening", "thinking", "waiting_for_answer"].includes(status);
    const callsRoom = runsGame && robot === "room_speaker" && (aiming || status === "waiting_for_answer");
    const question = html`<hey-robot-question .session=${session} ?hidden=${!aiming}></hey-robot-question>`;
    const doubtful = revealed && last_turn?.close && !last_turn.overruled && !selected_word && this.game.can_overrule;
    return html`<div class="stack t${current_team}">
      ${endgame ? html`<p class="note endgame">${t(endgame)}</p>` : nothing}
      <div class="row spread">
        <i class="shape"></i>
        <h2 class="grow" aria-live="polite">
          ${before}${after === undefined ? nothing : html`<mark lang=${this.game.language}>${selected_word}</mark>`}${after}
        </h2>
        <hey-robot-timer .session=${session} ?readonly=${!playable}></hey-robot-timer>
      </div>
      ${callsRoom ? roomControls(session, pending) : nothing}
      ${
        !playable
          ? this.notes(!!foul)
          : runsGame && robot === "room_speaker"
            ? html`<details ?hidden=${!aiming} ?open=${!!foul}><summary>${t("room_speak")}</summary>${question}</details>
              ${this.notes()}${aiming ? hintButton(session) : nothing}`
            : question
      }
      ${runsGame && underWay ? html`<button class="chip" @click=${() => session.move("cancel_question")}>${t("cancel")}</button>` : nothing}
      ${
        runsGame && last_turn?.forfeit === "foul" && !selected_word
          ? html`<button class="chip" @click=${this.allowFoul}>${t("allow")}</button>`
          : nothing
      }
      ${
        runsGame && doubtful
          ? html`<button class="chip note" @click=${() => session.move("overrule")}>
              ${icon("overrule")}${t(`close_${last_turn.outcome}`)}
            </button>`
          : nothing
      }
    </div>`;
  }

  /** Gives back the turn that a foul cost, which calls the foul again, and sends the question all the same. */
  private async allowFoul(): Promise<void> {
    await this.session.move("overrule");
    const { foul } = this.game;
    if (foul) await this.session.move("ask", { question: foul.question, force: true });
  }

  /** A foul and a bought hint, where there is no question box to show them. */
  private notes(foul = false) {
    const hint = boughtHint(this.session);
    return html`${foul ? html`<p class="note bad" role="status">${calledFoul(this.session)}</p>` : nothing}
      ${hint ? html`<p class="note row spread">${icon("hint")}<span class="grow">${hint}</span></p>` : nothing}`;
  }
}
