import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import base from "../core/base.css";
import { element, SessionElement } from "../core/element";
import { t } from "../core/i18n";
import type { Card } from "../protocol";
import styles from "./board.css";
import { widthInEms } from "./fit";

const SIDE = 4;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

/** The sixteen cards: one tab stop, with the arrow keys inside it. */
@element("hey-robot-board")
export class Board extends SessionElement {
  static override styles = [base, styles];

  @property({ type: Boolean }) playable = false;
  @state() private cursor = 0;

  /** Goes to a card that can be played. */
  override focus(): void {
    this.find("[aria-disabled=false]")?.focus({ preventScroll: true });
  }

  override render() {
    const { cards, current_team, game_id, bonus_choices } = this.game;
    const rows = Array.from({ length: SIDE }, (_, row) => cards.slice(row * SIDE, (row + 1) * SIDE));
    return html`<div role="grid" aria-label=${t("board")} @keydown=${this.step}
      class="t${current_team} ${bonus_choices.length ? "placing" : ""}">
      ${rows.map(
        (row, y) =>
          html`<div role="row">${row.map((card, x) => keyed(game_id + card.word, this.cell(card, y * SIDE + x)))}</div>`,
      )}
    </div>`;
  }

  private cell(card: Card, index: number) {
    const { word, points, bonus, captured_by } = card;
    const { status, selected_word, bonus_choices, language } = this.game;
    const glows = bonus_choices.includes(word);
    const open = this.playable && (glows || (status === "waiting_for_question" && !captured_by));
    const label = [
      word,
      t("points", { n: points }),
      bonus && t("tokens", { n: bonus }),
      captured_by && t("captured_by", { team: this.session.teamName(captured_by) }),
      glows && t("takes_token"),
    ];
    return html`<div role="gridcell" style="--index:${index};--ems:${widthInEms(word)}">
      <button class="value${Math.min(points, 3)} ${captured_by ? `captured t${captured_by}` : ""} ${glows ? "glows" : ""}"
        aria-label=${label.filter(Boolean).join(", ")} aria-pressed=${word === selected_word} aria-disabled=${!open}
        aria-busy=${word === this.session.sent?.word && this.session.sent.name !== "ask"}
        tabindex=${index === this.cursor ? 0 : -1}
        @focus=${() => (this.cursor = index)} @click=${() => open && this.play(word, glows)}>
        <span class="word" lang=${language}>${word}</span>
        <b class="points">${points}</b>
        <span class="coins">
          ${Array.from({ length: bonus }, () => html`<i class="coin"></i>`)}
          ${captured_by ? html`<i class="shape"></i>` : nothing}
        </span>
      </button>
    </div>`;
  }

  private async play(word: string, isBonus: boolean): Promise<void> {
    if (!isBonus && this.session.question) this.session.write(this.session.question, word);
    await this.session.move(isBonus ? "place_bonus" : "select_word", { word });
    if (!isBonus) this.dispatchEvent(new Event("picked"));
  }

  private step(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    this.renderRoot.querySelectorAll("button")[this.cursor + step]?.focus();
  }
}
