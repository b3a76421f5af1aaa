import { html, nothing, render } from "lit";
import { state } from "lit/decorators.js";
import base from "../core/base.css";
import { alertLine, element, SessionElement } from "../core/element";
import { language, languageName, t } from "../core/i18n";
import { widthInEms } from "../game/fit";
import { ALL_RULES, ruleList } from "../game/rules";
import { select } from "../hass/fields";
import type { Pack } from "../protocol";
import styles from "./library.css";
import sheetStyles from "./sheet.css";

const CARDS = 16;
const WINNING_SCORE = 16;
const TOKEN_SPOTS = 4;
const MOST_CARDS_FETCHED = 10_000;

type Cards = { word: string; points: number }[];

const times = (count: number, draw: (index: number) => unknown) =>
  Array.from({ length: count }, (_, index) => draw(index));

const sheet = (title: string, cards: Cards) =>
  html`<style>${sheetStyles.cssText}</style>
    <h1>Hey Robot <small>${title}</small></h1>
    <ul class="grid">
      ${cards.map(
        ({ word, points }) =>
          html`<li style="--ems:${widthInEms(word)}"><b>${points}</b>${word}<span>${times(TOKEN_SPOTS, () => html`<i></i>`)}</span></li>`,
      )}
    </ul>
    <ol class="track">
      <li>${t("track_start")}</li>${times(WINNING_SCORE - 1, (index) => html`<li>${index + 1}</li>`)}<li>${WINNING_SCORE} ${t("track_win")}</li>
    </ol>
    <p>${t("print_setup")}</p>
    ${ruleList(ALL_RULES.versus, { winning_score: WINNING_SCORE })}`;

/** A sheet for print-and-play. It is drawn in a frame, so that Home Assistant's own page is not printed with it. */
@element("hey-robot-print")
export class PrintPage extends SessionElement {
  static override styles = [base, styles];

  @state() private packs: Pack[] = [];
  /** With none, the game on the table. */
  @state() private pack?: Pack;
  @state() private cards: Cards = [];

  protected override async firstUpdated(): Promise<void> {
    this.packs = (await this.attempt(this.session.send("get_packs")))?.packs ?? [];
    this.chooseUsual();
  }

  private chooseUsual(): void {
    const suited = this.packs.filter((pack) => pack.language === language);
    this.choose(suited.find((pack) => pack.fixed) ?? suited[0] ?? this.packs[0]);
  }

  protected override updated(): void {
    const page = this.find<HTMLIFrameElement>("iframe")?.contentDocument;
    if (!this.pack && !this.game.cards.length && this.packs.length) this.chooseUsual();
    if (!page?.body) return;
    page.documentElement.lang = language;
    render(sheet(this.pack?.name ?? "", this.pack ? this.cards : this.game.cards), page.body);
  }

  override render() {
    const { packs, pack } = this;
    const choices = packs.map(({ id, name, language }) => ({ id, name: `${name} (${languageName(language)})` }));
    if (this.game.cards.length) choices.unshift({ id: "", name: t("current_game") });
    return html`<div class="stack page">
      <div class="row end">
        <div class="grow">${select(t("pack"), choices, pack?.id ?? "", (id) => this.choose(packs.find((other) => other.id === id)))}</div>
        ${pack && !pack.fixed ? html`<button @click=${() => this.choose(pack)}>${t("shuffle")}</button>` : nothing}
        <button class="primary" @click=${() => this.find<HTMLIFrameElement>("iframe")?.contentWindow?.print()}>${t("tab_print")}</button>
      </div>
      ${alertLine(this.error)}
      <iframe title=${t("sheet")} srcdoc="<!doctype html><title>Hey Robot</title>" @load=${() => this.requestUpdate()}></iframe>
    </div>`;
  }

  private async choose(pack?: Pack): Promise<void> {
    this.pack = pack;
    const limit = MOST_CARDS_FETCHED;
    const offset = Math.round(Math.random() * Math.max(0, (pack?.size ?? 0) - limit));
    const source = pack && (await this.attempt(this.session.send("get_pack", { pack: pack.id, limit, offset })));
    const left: Cards = [...(source?.cards ?? [])];
    const next = () => (pack?.fixed === false ? Math.floor(Math.random() * left.length) : 0);
    this.cards = Array.from({ length: CARDS }).flatMap(() => left.splice(next(), 1));
  }
}
