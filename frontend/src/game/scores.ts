import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import base from "../core/base.css";
import { element, SessionElement } from "../core/element";
import { t } from "../core/i18n";
import { icon } from "../core/icons";
import type { Team } from "../protocol";
import { widthInEms } from "./fit";
import styles from "./scores.css";

const MOST_NUMBERED_SPACES = 20;
const MOST_ROOMY_SPACES = 9;

/** The teams' scores and the track that their pieces move along. */
@element("hey-robot-scores")
export class Scores extends SessionElement {
  static override styles = [base, styles];

  override render() {
    const { teams, mode, rules, turns_left, turns_played, record } = this.game;
    const plates = teams.map((team, index) => this.plate(team, index + 1));
    const scores = teams.map((team) => team.score);
    return html`<div class="scores" role="group" aria-label=${t("scores")}>
      ${plates}
      ${
        mode === "coop"
          ? html`<p class="plate t2">
                <span class="grow">${t("turns_left")}<small>${record === null ? "" : t("record", { n: record })}</small></span>
                <b>${turns_left}</b>
              </p>
              ${track([turns_played], turns_played + (turns_left ?? 0), t("track_end"))}`
          : track(scores, rules.winning_score, t("track_win"))
      }
    </div>`;
  }

  private plate({ name, score, wins }: Team, number: number) {
    const { status, winner, current_team, rules } = this.game;
    const active = number === (status === "finished" ? winner : current_team);
    return html`<p class="plate t${number}" aria-current=${active}>
      <i class="shape"></i>
      <span class="grow name"><span style="--ems:${widthInEms(name)}">${name}</span>${rules.best_of > 1 && rules.mode === "versus" ? seriesStars(wins, rules.best_of) : nothing}</span>
      ${keyed(score, html`<b>${score}</b>`)}
    </p>`;
  }
}

/** A star for each win that the series takes, filled once it is won. */
function seriesStars(wins: number, bestOf: number) {
  const stars = Array.from({ length: Math.floor(bestOf / 2) + 1 }, (_, index) => index < wins);
  return html`<small class="series" role="img" aria-label=${t("series_wins", { n: wins, of: bestOf })}>
    ${stars.map((won) => html`<i class=${won ? "won" : ""}>${icon("star")}</i>`)}
  </small>`;
}

function track(positions: number[], length: number, goal: string) {
  const every = length > MOST_NUMBERED_SPACES ? 5 : 1;
  const spaces = Array.from({ length: length - 1 }, (_, index) => index + 1);
  return html`<div class="track" aria-hidden="true" style="--spaces:${length - 1}">
    <b>${t("track_start")}</b>
    <div class="lane ${length > MOST_ROOMY_SPACES ? "crowded" : ""}">
      ${spaces.map((space) => html`<span>${space % every ? "" : space}</span>`)}
      ${positions.map(
        (at, index) =>
          html`<i class="piece t${index + 1} ${at ? "" : "start"} ${at < length ? "" : "goal"}" style="--at:${at}"><i class="shape"></i></i>`,
      )}
    </div>
    <b class="win">${length} ${goal}</b>
  </div>`;
}
