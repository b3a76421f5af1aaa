import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import base from "../core/base.css";
import { alertLine, element, inputValue, SessionElement, submitted } from "../core/element";
import { languageName, t } from "../core/i18n";
import { type Icon, icon } from "../core/icons";
import { BASICS, ruleList } from "../game/rules";
import rulesStyles from "../game/rules.css";
import type { NewGame, PresetId, Setup } from "../protocol";
import { LIMITS } from "../protocol";
import { radios, robotChoices, select } from "./fields";
import { ruleOptions, tableOptions } from "./game-options";
import styles from "./new-game.css";

const PRESET_ICONS: Record<PresetId, Icon> = { classic: "grid", children: "heart", party: "star", coop: "invite" };

/** One tap on a preset deals a game. Whatever was changed in the details goes with it. Fires `started`. */
@element("hey-robot-new-game")
export class NewGameForm extends SessionElement {
  static override styles = [base, rulesStyles, styles];

  @state() private setup?: Setup;
  @state() private chosen: NewGame = {};
  /** The preset that the details start from. */
  @state() private preset: PresetId = "classic";
  private online = false;
  private starting = false;

  protected override willUpdate(): void {
    const online = this.session.connection === "online";
    if (online && !this.online) this.attempt(this.session.send("get_setup")).then((setup) => (this.setup = setup));
    this.online = online;
  }

  private get teams(): string[] {
    const playing = this.game.teams.map((team) => team.name);
    return this.chosen.teams ?? (playing.length === 2 ? playing : (this.setup?.defaults.teams ?? []));
  }

  override render() {
    const { setup, chosen, teams, change } = this;
    const rules = setup?.presets.find(({ id }) => id === this.preset)?.rules;
    if (!setup || !rules) return alertLine(this.error);
    const { status } = this.game;
    const robots = robotChoices(setup);
    const robot = chosen.robot ?? setup.defaults.robot;
    const presets = setup.presets.map(({ id }) => ({ id, name: t(`preset_${id}`) }));
    const rename = (team: number) => (event: Event) => change({ teams: teams.with(team, inputValue(event)) });
    return html`<div class="stack">
      ${status === "idle" ? ruleList(BASICS, rules.winning_score) : nothing}
      ${status === "idle" || status === "finished" ? nothing : html`<p class="note">${t("replaces_game")}</p>`}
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
      <h3>${t("pick_preset")}</h3>
      <div class="presets">
        ${setup.presets.map(
          ({ id, suggested }) =>
            html`<div class=${id}>
              ${icon(PRESET_ICONS[id])}
              <button aria-describedby=${id} @click=${() => this.start(id)}>${t(`preset_${id}`)}</button>
              <span id=${id}>${t(`preset_${id}_about`)}${suggested ? html`<mark>${t("suggested")}</mark>` : nothing}</span>
            </div>`,
        )}
      </div>
      ${alertLine(this.error)}
      <details>
        <summary>${t("details")}</summary>
        <form class="stack box" @submit=${submitted(() => this.start(this.preset))}>
          ${select(t("based_on"), presets, this.preset, (id) => (this.preset = id as PresetId))}
          ${tableOptions(setup, chosen, change)}
          ${ruleOptions(setup, { ...rules, ...chosen }, teams.slice(0, rules.mode === "coop" ? 1 : 2), change)}
          <button class="primary">${t("start")}</button>
        </form>
      </details>
    </div>`;
  }

  private readonly change = (changes: NewGame): void => {
    this.chosen = { ...this.chosen, ...changes };
  };

  private async start(preset: PresetId): Promise<void> {
    if (this.starting) return;
    this.starting = true;
    const { revision, status } = this.game;
    const teams = this.teams.map((name, index) => name.trim() || t("team_number", { n: index + 1 }));
    const fields = { ...this.chosen, teams, preset, revision, replace: status !== "idle" };
    if (await this.attempt(this.session.send("start_game", fields))) this.dispatchEvent(new Event("started"));
    this.starting = false;
    await this.updateComplete;
    this.find("[role=alert]")?.scrollIntoView({ block: "nearest" });
  }
}
