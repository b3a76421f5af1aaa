import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import base from "../core/base.css";
import { alertLine, element, inputValue, SessionElement, submitted } from "../core/element";
import { languageName, localTeam, t } from "../core/i18n";
import { type Icon, icon } from "../core/icons";
import { inOpenSeries } from "../core/session";
import { BASICS, ruleList, slyTrick } from "../game/rules";
import rulesStyles from "../game/rules.css";
import type { NewGame, PresetId, Rules, Setup } from "../protocol";
import { LIMITS } from "../protocol";
import { chosenLanguage, consistent, ownChoices } from "./choices";
import { presetsFor, radios, robotChoices, select } from "./fields";
import styles from "./new-game.css";

const PRESET_ICONS: Record<PresetId, Icon> = {
  classic: "grid",
  children: "heart",
  party: "star",
  coop: "invite",
  outwit: "mask",
};

/** One tap on a preset deals a game. Whatever was changed in the details goes with it. Fires `started`. */
@element("hey-robot-new-game")
export class NewGameForm extends SessionElement {
  static override styles = [base, rulesStyles, styles];

  @state() private setup?: Setup;
  /** Undefined until the viewer changes something: the last game's choices hold. */
  @state() private edited?: NewGame;
  @state() private starting?: PresetId;
  /** Counts resets, each of which makes the fields afresh. */
  @state() private resets = 0;
  @state() private wantsDetails = false;
  @state() private options?: typeof import("./game-options");
  private online = false;

  protected override willUpdate(): void {
    const online = this.session.connection === "online";
    if (online && !this.online) {
      this.attempt(this.session.send("get_setup")).then((setup) => (this.setup = setup ?? this.setup));
    }
    this.online = online;
  }

  private get chosen(): NewGame {
    const { setup, edited } = this;
    return setup ? consistent(setup, edited ?? setup.last) : {};
  }

  private get usualTeams(): string[] {
    return this.setup?.defaults.teams.map((name) => localTeam(name)) ?? [];
  }

  private get teams(): string[] {
    return this.edited?.teams ?? this.chosen.teams?.map((name) => localTeam(name)) ?? this.usualTeams;
  }

  override render() {
    const { setup, chosen, teams, change } = this;
    const { preset = "classic" } = chosen;
    const rules = setup?.presets.find(({ id }) => id === preset)?.rules;
    if (!setup || !rules) return alertLine(this.error);
    const { status } = this.game;
    const underWay = status !== "idle" && status !== "finished";
    const robots = robotChoices(setup);
    const robot = chosen.robot ?? setup.defaults.robot;
    const rename = (team: number) => (event: Event) => change({ teams: teams.with(team, inputValue(event)) });
    const own = ownChoices(setup, chosen);
    return html`<div class="stack">
      ${status === "idle" ? ruleList(BASICS, { ...rules, ...chosen }) : nothing}
      ${inOpenSeries(this.game) ? html`<p class="note">${t(underWay ? "replaces_series" : "ends_series")}</p>` : nothing}
      ${underWay && !inOpenSeries(this.game) ? html`<p class="note">${t("replaces_game")}</p>` : nothing}
      ${setup.unspoken_language ? html`<p class="note">${t("unspoken", { language: languageName(setup.unspoken_language) })}</p>` : nothing}
      <div class="teams">
        ${teams.map(
          (name, index) =>
            html`<label class="t${index + 1}"><i class="shape"></i>
              <input aria-label=${t("team_number", { n: index + 1 })} maxlength=${LIMITS.name} .value=${name} @input=${rename(index)} />
              ${icon("edit")}
            </label>`,
        )}
      </div>
      ${radios(t("who_answers"), robots, robot, (robot) => change({ robot }))}
      ${robot === "room_speaker" ? html`<small>${t("room_explained")}</small>` : nothing}
      ${
        own.length
          ? html`<p class="note row spread own">
              <span class="grow"><b>${t("own_choices")}</b> ${own.join(" · ")}</span>
              <button class="chip" @click=${this.reset}>${t("reset")}</button>
            </p>`
          : nothing
      }
      <h3>${t("pick_preset")}</h3>
      <div class="presets">
        ${presetsFor(setup, robot).map(
          ({ id, rules }, place) =>
            html`<div class=${id} aria-busy=${id === this.starting}>
              ${icon(PRESET_ICONS[id])}
              <button aria-describedby=${id} @click=${() => this.start(id)}>${t(`preset_${id}`)}</button>
              <span id=${id}>${this.about(setup, id, { ...rules, ...chosen })}${place ? nothing : html`<mark>${t("suggested")}</mark>`}</span>
            </div>`,
        )}
      </div>
      ${alertLine(this.error)}
      <details @toggle=${() => (this.wantsDetails = true)}>
        <summary>${t("details")}</summary>
        ${this.wantsDetails ? this.details(setup, preset, rules) : nothing}
      </details>
    </div>`;
  }

  private details(setup: Setup, preset: PresetId, rules: Rules) {
    const { chosen, change, options } = this;
    const offered = presetsFor(setup, chosen.robot ?? setup.defaults.robot);
    const presets = offered.map(({ id }) => ({ id, name: t(`preset_${id}`) }));
    const teams = this.teams.slice(0, rules.mode === "coop" ? 1 : 2);
    const load = () => import("./game-options").then((module) => (this.options = module));
    if (!options) return this.onDemand(load, nothing);
    return html`<form class="stack box" @submit=${submitted(() => this.start(preset))}>
      ${select(t("based_on"), presets, preset, (id) => change({ preset: id as PresetId }))}
      ${options.tableOptions(setup, chosen, change)}
      ${keyed(this.resets, options.ruleOptions(setup, rules, chosen, teams, change))}
      <button class="primary">${t("start")}</button>
    </form>`;
  }

  /** What a tap on the preset will do, with the house rules' numbers. */
  private about(setup: Setup, preset: PresetId, rules: Rules): string {
    if (preset === "outwit") {
      const equalTurns = rules.equal_turns ? `${t("equal_turns")}.` : "";
      return `${slyTrick(chosenLanguage(setup, this.chosen))} ${equalTurns} ${t("no_hints")}`;
    }
    const { head_start, head_start_team, question_words, best_of, winning_score } = rules;
    return t(`preset_${preset}_about`, {
      team: this.teams[head_start_team - 1] ?? "",
      head_start: Math.min(head_start, winning_score - 1),
      question_words: question_words || "∞",
      best_of,
    });
  }

  private readonly change = (changes: NewGame): void => {
    this.edited = { ...this.chosen, teams: this.teams, ...changes };
  };

  private reset(): void {
    const { robot, preset, players, speakers } = this.chosen;
    this.edited = { teams: this.teams, robot, preset, players, speakers };
    this.resets++;
  }

  private async start(preset: PresetId): Promise<void> {
    const form = this.find<HTMLFormElement>("form");
    if (form && !form.checkValidity()) {
      form.parentElement?.setAttribute("open", "");
      form.reportValidity();
      return;
    }
    if (this.starting) return;
    this.starting = preset;
    const { revision, status } = this.game;
    const named = this.teams.map((name, index) => name.trim() || t("team_number", { n: index + 1 }));
    // Left out, the usual names come in the game's language.
    const teams = named.every((name, index) => name === this.usualTeams[index]) ? undefined : named;
    const personality = preset === "outwit" ? undefined : this.chosen.personality;
    const fields = { ...this.chosen, personality, teams, preset, revision, replace: status !== "idle" };
    if (await this.attempt(this.session.send("start_game", fields))) this.dispatchEvent(new Event("started"));
    this.starting = undefined;
  }
}
