import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import base from "../core/base.css";
import { element, inputValue, SessionElement, submitted } from "../core/element";
import { t } from "../core/i18n";
import { icon } from "../core/icons";
import { LIMITS } from "../protocol";
import { boughtHint, hintButton } from "./hint";
import "./microphone";
import styles from "./question.css";
import starters from "./starters.json";

const TYPING_PAUSE_MS = 350;

/** The question box. It stays on the page through a turn, so that a foul or a failed try keeps the words. */
@element("hey-robot-question")
export class Question extends SessionElement {
  static override styles = [base, styles];

  @state() private draft = "";
  /** What the referee would say of the draft. */
  @state() private warning: string | null = null;
  private judged = "";
  private pause?: number;

  override focus(): void {
    this.find("input")?.focus();
  }

  protected override willUpdate(): void {
    const { selected_word: word, language } = this.game;
    const question = this.draft.trim();
    const subject = `${word} ${question}`;
    if (subject === this.judged) return;
    this.judged = subject;
    clearTimeout(this.pause);
    if (!word || !question) {
      this.warning = null;
      return;
    }
    this.pause = setTimeout(async () => {
      // Only advice: `ask` has the last word, so a failure here needs no message.
      const ruling = await this.session.send("judge", { word, question, language }).catch(() => null);
      if (subject === this.judged) this.warning = ruling?.foul ? ruling.reason : null;
    }, TYPING_PAUSE_MS);
  }

  override render() {
    const { session, draft } = this;
    const { language, rules, can_listen, foul } = this.game;
    const called = foul && [foul.question, ""].includes(draft.trim()) ? foul : null;
    const words = draft.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
    const openings = (starters as Record<string, string[]>)[language.slice(0, 2)] ?? [];
    return html`<form class="row spread" @submit=${submitted(() => this.ask(draft))}>
        <input class="grow" aria-label=${t("question")} placeholder=${t("question_placeholder")} lang=${language} required
            autocomplete="off" enterkeyhint="send" maxlength=${LIMITS.question} aria-describedby="advice"
            aria-invalid=${!!(called ?? this.warning)} .value=${live(draft)}
            @input=${(event: Event) => (this.draft = inputValue(event))} />
        <button class="primary">${t("ask")}</button>
      </form>
      <div id="advice" aria-live="polite">
        ${
          called || this.warning
            ? html`<p class="note row ${called ? "bad" : ""}">
                <span class="grow"><b>${t(called ? "foul" : "foul_warning")}</b> ${called?.reason ?? this.warning}</span>
                ${
                  called && session.runsGame
                    ? html`<button class="chip" @click=${() => this.ask(called.question, true)}>${t("allow")}</button>`
                    : nothing
                }
              </p>`
            : nothing
        }
      </div>
      <div class="row" lang=${language} ?hidden=${!!draft}>
        ${openings.map((opening) => html`<button class="chip starter" @click=${() => this.fill(`${opening} `)}>${opening}…</button>`)}
      </div>
      <div class="row">
        <hey-robot-microphone .session=${session} @heard=${(event: CustomEvent) => this.fill(event.detail)}></hey-robot-microphone>
        ${
          can_listen && session.runsGame
            ? html`<button class="chip" @click=${() => session.move("listen")}>${icon("waves")}${t("listen")}</button>`
            : nothing
        }
        ${this.hint()}
        ${
          rules.question_words
            ? html`<small class=${words > rules.question_words ? "note bad" : ""}>${t("word_count", { used: words, limit: rules.question_words })}</small>`
            : nothing
        }
      </div>`;
  }

  private hint() {
    const hint = boughtHint(this.session);
    if (!hint) return hintButton(this.session);
    return html`<button class="chip note" lang=${this.game.language} @click=${() => this.fill(hint)}>${icon("hint")}${hint}</button>`;
  }

  private fill(text: string): void {
    this.draft = text;
    this.focus();
  }

  private ask(question: string, force?: true): void {
    this.session.move("ask", { question: question.trim(), force });
  }
}
