import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import base from "../core/base.css";
import { alertLine, element, SessionElement } from "../core/element";
import { localTeam, t } from "../core/i18n";
import { icon } from "../core/icons";
import type { Recap, Turn } from "../protocol";
import { markedAnswer, verdict } from "./answer";
import answerStyles from "./answer.css";
import styles from "./recap.css";

/** Every turn of the current game, or of one from the history. */
@element("hey-robot-recap")
export class RecapView extends SessionElement {
  static override styles = [base, answerStyles, styles];

  @property() gameId?: string;
  @state() private recap?: Recap;
  private loadedFor?: string;

  protected override willUpdate(): void {
    const subject = this.gameId ?? (this.game.revealed ? `${this.game.revision}` : this.loadedFor);
    if (subject === this.loadedFor) return;
    this.loadedFor = subject;
    this.attempt(this.session.send("get_recap", { game: this.gameId })).then((recap) => (this.recap = recap));
  }

  override render() {
    if (!this.recap) return alertLine(this.error);
    const { turns, moments, unclaimed, teams } = this.recap;
    const entry = (turn: Turn, index: number) =>
      html`<li class="box stack">
        ${moments
          .filter((moment) => moment.turn === index)
          .map(({ kind }) => html`<mark class="row">${icon("star")}${t(kind)}</mark>`)}
        ${turn.question ? html`<p class="asked">${turn.question}</p>` : nothing}
        ${turn.answer ? html`<p>${markedAnswer(turn)}</p>` : nothing}
        ${verdict(turn, localTeam(teams[turn.team - 1]?.name ?? ""))}
      </li>`;
    return html`<div class="stack" tabindex="0" role="group" aria-label=${t("turns")}>
      ${turns.length ? html`<ol class="stack" reversed>${turns.map(entry).reverse()}</ol>` : html`<p>${t("no_turns")}</p>`}
      ${
        unclaimed.length
          ? html`<h3>${t("unclaimed")}</h3>
            <ul class="box stack">${unclaimed.map(({ word, hint }) => html`<li><b>${word}</b> <span class="asked">${hint}</span></li>`)}</ul>`
          : nothing
      }
    </div>`;
  }
}
