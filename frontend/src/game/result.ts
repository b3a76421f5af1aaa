import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import base from "../core/base.css";
import { element, SessionElement } from "../core/element";
import { t } from "../core/i18n";
import { icon } from "../core/icons";
import styles from "./result.css";

/** Characters, beyond which the type is smaller. */
const LONG_HEADLINE = 16;
const CONFETTI = Array.from(
  { length: 48 },
  (_, index) => html`<i style="left:${(index * 37) % 100}%;--turn:${(index * 53) % 17}"></i>`,
);

/** The end of a game. Fires `sheet` to ask for the recap or the new-game screen. */
@element("hey-robot-result")
export class Result extends SessionElement {
  static override styles = [base, styles];

  @property({ type: Boolean }) playable = false;

  override focus(): void {
    this.find("button")?.focus();
  }

  private get headline(): string {
    const { mode, teams, winner, series_winner, rules, record } = this.game;
    const n = teams[0]?.score ?? 0;
    if (mode === "coop") return t(record !== null && n > record ? "new_record" : "coop_result", { n });
    if (!winner) return t("draw");
    return t(series_winner && rules.best_of > 1 ? "series_won" : "game_won", { team: this.session.teamName(winner) });
  }

  override render() {
    const { winner, series_winner, rules, mode } = this.game;
    const open = (detail: string) => () => this.dispatchEvent(new CustomEvent("sheet", { detail }));
    return html`<div class="stack t${winner}">
      ${winner || mode === "coop" ? html`<div class="confetti">${CONFETTI}</div>` : nothing}
      <div class="banner primary ${this.headline.length > LONG_HEADLINE ? "long" : ""}" role="alert">${icon("star")}<h2>${this.headline}</h2>${icon("star")}</div>
      ${
        this.playable
          ? html`<div class="row">
              <button class="primary grow" @click=${() => this.session.move("rematch")}>
                ${t(rules.best_of > 1 && !series_winner ? "next_game" : "rematch")}
              </button>
              <button @click=${open("recap")}>${t("recap")}</button>
              <button @click=${open("new_game")}>${t("new_game")}</button>
            </div>`
          : nothing
      }
    </div>`;
  }
}
