import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import base from "../core/base.css";
import { element, inputValue, SessionElement, submitted } from "../core/element";
import { reasonOf, t } from "../core/i18n";
import { icon } from "../core/icons";
import { LIMITS } from "../protocol";
import { calledFoul } from "./foul";
import { boughtHint, hintButton, target } from "./hint";
import "./microphone";
import styles from "./question.css";
import { starters } from "./starters";

const TYPING_PAUSE_MS = 350;

/** The question box. The session keeps its words through the turn, so that a foul or a failed try loses none. */
@element("hey-robot-question")
export class Question extends SessionElement {
  static override styles = [base, styles];

  /** What the referee would say of the draft. */
  @state() private warning: string | null = null;
  private judged = "";
  private pause?: number;

  override focus(): void {
    this.find("input")?.focus();
  }

  protected override willUpdate(): void {
    const { selected_word: word, language } = this.game;
    const question = this.session.question.trim();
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
      if (subject === this.judged) this.warning = ruling?.foul ? reasonOf(ruling) : null;
    }, TYPING_PAUSE_MS);
  }

  override render() {
    const { session } = this;
    const { question: draft, otherPick } = session;
    const { language, can_listen, foul, selected_word } = this.game;
    const limit = target(session)?.word_limit;
    const called = foul && [foul.question, ""].includes(draft.trim()) ? foul : null;
    const words = draft.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
    const openings = starters(this.game)?.openings ?? [];
    return html`<form class="row spread" @submit=${submitted(() => this.ask(draft))}>
        <input class="grow" aria-label=${t("question")} placeholder=${t("question_placeholder")} lang=${language} required
            autocomplete="off" enterkeyhint="send" maxlength=${LIMITS.question} aria-describedby="advice"
            aria-invalid=${!!(called ?? this.warning)} .value=${live(draft)}
            @input=${(event: Event) => session.write(inputValue(event))} />
        <button class="primary" aria-busy=${session.sent?.name === "ask"}>${t("ask")}</button>
      </form>
      <div id="advice" aria-live="polite">
        ${
          otherPick
            ? html`<p class="note row">
                <span class="grow">${t("other_pick", { word: otherPick })}</span>
                <button class="chip" @click=${() => session.write(draft, otherPick)}>${t("use_pick")}</button>
              </p>`
            : nothing
        }
        ${
          called || this.warning
            ? html`<p class="note row ${called ? "bad" : ""}">
                <span class="grow">${called ? calledFoul(session) : html`<b>${t("foul_warning")}</b> ${this.warning}`}</span>
                ${
                  called && session.runsGame
                    ? html`<button class="chip" @click=${() => this.ask(called.question, true)}>${t("allow")}</button>`
                    : nothing
                }
              </p>`
            : nothing
        }
      </div>
      <div class="row" lang=${language} ?hidden=${!!(draft || called)}>
        ${openings.map((opening) => html`<button class="chip starter" @click=${() => this.fill(`${opening} `)}>${opening}…</button>`)}
      </div>
      <div class="row">
        <hey-robot-microphone .session=${session} @heard=${(event: CustomEvent) => this.fill(event.detail)}></hey-robot-microphone>
        ${
          can_listen && session.runsGame
            ? html`<button class="chip" @click=${() => session.move("listen", { word: selected_word ?? undefined })}>${icon("waves")}${t("listen")}</button>`
            : nothing
        }
        ${this.hint()}
        ${
          limit
            ? html`<small class=${words > limit ? "note bad" : ""}>${t("word_count", { used: words, limit })}</small>`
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
    this.session.write(text);
    this.focus();
  }

  private ask(question: string, force?: true): void {
    this.session.move("ask", { question: question.trim(), word: this.game.selected_word ?? undefined, force });
  }
}
