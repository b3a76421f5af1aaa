import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import base from "../core/base.css";
import { closeDialog, confirmation, dialog } from "../core/dialog";
import { ignoreDoubleTaps } from "../core/double-tap";
import { alertLine, element, reloadNote, SessionElement } from "../core/element";
import { type Key, language, t } from "../core/i18n";
import { icon } from "../core/icons";
import { inOpenSeries } from "../core/session";
import { WakeLock } from "../core/wake-lock";
import "./board";
import styles from "./game.css";
import { hero } from "./hero";
import heroStyles from "./hero.css";
import "./result";
import robotStyles from "./robot.css";
import { BASICS, ruleList, rulesPage } from "./rules";
import rulesStyles from "./rules.css";
import "./scores";
import "./stage";
import { steppedNote } from "./steps";
import { type Sheet, soundTool, tool, userTools } from "./tools";
import "./turn";
import { Voice } from "./voice";

export type Layout = "full" | "watch" | "scores" | "tv";

/**
 * The whole game, for the card, the panel and the guests' page. The new-game form is defined by `hass/`,
 * so that guests do not download it, and most dialogs are fetched when they open.
 */
@element("hey-robot-game")
export class Game extends SessionElement {
  static override styles = [base, robotStyles, rulesStyles, heroStyles, styles];

  @property({ reflect: true }) layout: Layout = "full";
  @state() private sheet?: Sheet;
  private voice!: Voice;
  /** The last thing that the viewer did on the page was to press a key in here. */
  private usesKeyboard = false;

  constructor() {
    super();
    // A guest whose phone sleeps is passed over as asker.
    new WakeLock(this, () => this.layout === "tv" || !!(this.session.team && this.session.game?.asker));
    ignoreDoubleTaps(this);
    this.addEventListener("keydown", () => (this.usesKeyboard = true));
    this.addEventListener("pointerdown", () => (this.usesKeyboard = false));
  }

  private get runsGame(): boolean {
    return this.layout === "full" && this.session.runsGame;
  }

  protected override willUpdate(): void {
    this.lang = language;
    this.voice ??= new Voice(this, this.session);
    this.session.onLine = (line) => this.isConnected && this.layout !== "scores" && this.voice.say(line);
  }

  /** When a step ends and takes the focused control with it, the keyboard goes on to the next step. */
  protected override updated(): void {
    if (!this.usesKeyboard) return;
    setTimeout(() => {
      const focused = this.shadowRoot?.activeElement;
      const stranded = focused?.shadowRoot?.activeElement?.checkVisibility?.() === false;
      if (document.activeElement !== document.body && !stranded) return;
      const aimed = this.session.game?.selected_word;
      this.find(`hey-robot-result, ${aimed ? "hey-robot-turn" : "hey-robot-board"}`)?.focus();
    });
  }

  override render() {
    const { game, connection, build, stalled, sent } = this.session;
    if (connection === "revoked" || connection === "full") return this.notice(connection);
    if (!game) return this.notice("connecting");
    const lost = html`<p class="note banner lost" role="status"><b>${t("reconnecting")}</b> ${t("no_reload")}</p>`;
    return html`<div class="signs top">${sent ? html`<i class="sending"></i>` : nothing}</div>
      ${build === BUILD ? nothing : reloadNote("outdated")}
      ${game.status === "idle" ? this.lobby() : this.table()} ${keyed(this.sheet, this.openSheet())}
      <div class="signs foot">
        ${this.voice.refused && this.voice.on ? html`<button class="primary banner lost">${t("tap_for_sound")}</button>` : nothing}
        ${connection === "offline" || stalled ? lost : nothing}
      </div>`;
  }

  private notice(message: Key) {
    return html`<div class="lobby stack">${hero("asleep", t(message))}</div>`;
  }

  private lobby() {
    if (!this.runsGame) {
      return html`<div class="lobby stack">
        ${hero("asleep", t("no_game"))}
        ${this.layout === "scores" ? nothing : ruleList(BASICS, this.game.rules)}
        <slot></slot>
      </div>`;
    }
    return html`<div class="lobby stack">
      ${hero("idle", t("tagline"))}
      ${
        this.game.can_undo
          ? html`<button class="chip resume" @click=${() => this.session.move("undo")}>${icon("undo")}${t("bring_back_game")}</button>`
          : nothing
      }
      ${alertLine(this.session.error)}
      <hey-robot-new-game .session=${this.session}></hey-robot-new-game>
      <div class="tools">
        ${tool("help", "rules", () => this.open("rules"))}${tool("invite", "invite", () => this.open("invite"))}
      </div>
    </div>`;
  }

  private table() {
    const { session, layout, runsGame, open } = this;
    const stage = html`<hey-robot-stage .session=${session} .speaking=${this.voice.speaking}></hey-robot-stage>`;
    if (!this.game.cards.length) return html`<div class="lobby">${stage}</div>`;
    const scores = html`<hey-robot-scores .session=${session}></hey-robot-scores>`;
    if (layout === "scores") return html`<div class="table">${scores}</div>`;
    const finished = this.game.status === "finished";
    const playable = layout === "full" && session.hasTurn;
    return html`<div class="table">
      ${scores}
      <hey-robot-board .session=${session} .playable=${playable} @picked=${this.picked}></hey-robot-board>
      <div class="side">
        ${stage}
        <div class="stack ${finished ? "ending" : "next"}">
          ${steppedNote(session, runsGame)}
          ${
            finished
              ? html`<hey-robot-result .session=${session} .playable=${runsGame} @sheet=${(event: CustomEvent) => open(event.detail)}></hey-robot-result>`
              : html`<hey-robot-turn .session=${session} .playable=${playable}></hey-robot-turn>`
          }
          ${this.trouble()}
        </div>
        <slot></slot>
      </div>
      <div class="tools">${runsGame ? userTools(session, open) : this.viewerTools()}</div>
    </div>`;
  }

  private trouble() {
    const { error, robotFailed } = this.session;
    if (!robotFailed) return alertLine(error);
    return html`<div class="note bad row spread">
      <p class="grow" role="alert">${error || t("unanswered")}</p>
      ${this.runsGame ? html`<button class="chip" @click=${() => this.open("change_robot")}>${t("change_robot")}</button>` : nothing}
    </div>`;
  }

  private viewerTools() {
    const sound = soundTool(this.voice);
    if (this.layout === "tv") return sound;
    return [tool("list", "turns", () => this.open("turns")), tool("help", "rules", () => this.open("rules")), sound];
  }

  /** A touch screen's keyboard would cover the board while the team confers, so there it waits for a tap. */
  private picked(): void {
    const turn = this.find("hey-robot-turn");
    if (this.usesKeyboard || matchMedia("(pointer: fine)").matches) turn?.focus();
    else turn?.scrollIntoView({ block: "nearest" });
  }

  private readonly open = (sheet?: Sheet): void => {
    this.sheet = sheet;
  };

  private openSheet() {
    const { session, sheet, open } = this;
    const closed = () => open();
    switch (sheet) {
      case undefined:
        return nothing;
      case "end_game": {
        const question = `${t("end_confirm")} ${inOpenSeries(this.game) ? t("ends_series") : ""}`;
        return confirmation(question.trim(), t(sheet), () => session.move(sheet), closed);
      }
      default:
        return dialog(t(sheet), this.sheetContent(sheet), closed);
    }
  }

  private sheetContent(sheet: Sheet) {
    const { session, open } = this;
    const redo = () => session.move("redo").then(() => open());
    switch (sheet) {
      case "menu":
        return html`<div class="menu">
          ${this.game.can_redo ? tool("redo", "redo", redo) : nothing}
          ${tool("list", "turns", () => open("turns"))}${tool("help", "rules", () => open("rules"))}${soundTool(this.voice)}
          ${tool("swap", "change_robot", () => open("change_robot"))}
          ${tool("grid", "new_game", () => open("new_game"))}${tool("flag", "end_game", () => open("end_game"))}
        </div>`;
      case "rules":
        return rulesPage(this.game);
      case "change_robot":
        return this.onDemand(
          () => import("../hass/robots"),
          html`<hey-robot-robots .session=${session} @chosen=${closeDialog}></hey-robot-robots>`,
        );
      case "invite":
        return this.onDemand(
          () => import("../hass/invite"),
          html`<hey-robot-invite .session=${session}></hey-robot-invite>`,
        );
      case "new_game":
        return html`<hey-robot-new-game .session=${session} @started=${closeDialog}></hey-robot-new-game>`;
      default:
        return this.onDemand(() => import("./recap"), html`<hey-robot-recap .session=${session}></hey-robot-recap>`);
    }
  }
}
