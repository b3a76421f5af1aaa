import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import base from "../core/base.css";
import { confirmation, dialog } from "../core/dialog";
import { alertLine, element, SessionElement } from "../core/element";
import { formatTime, type Key, localTeam, t } from "../core/i18n";
import { iconButton } from "../core/icons";
import { inOpenSeries } from "../core/session";
import "../game/recap";
import { robotChoices } from "../hass/fields";
import type { Choice, History, Setup } from "../protocol";
import styles from "./library.css";

const table = (title: Key, columns: Key[], rows: unknown[][]) =>
  rows.length
    ? html`<h2>${t(title)}</h2>
      <div class="box"><table aria-label=${t(title)}>
        <thead><tr>${columns.map((column) => html`<th>${t(column)}</th>`)}</tr></thead>
        <tbody>${rows.map(([first, ...rest]) => html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
      </table></div>`
    : nothing;

/** The household's records and past games. */
@element("hey-robot-history")
export class HistoryPage extends SessionElement {
  static override styles = [base, styles];

  @state() private history?: History;
  /** For the names of packs and robots. */
  @state() private setup?: Setup;
  @state() private popup: unknown = nothing;

  private loadedAt = 0;

  /** Whatever changes the history also sends a snapshot. */
  protected override willUpdate(): void {
    if (this.loadedAt === this.session.receivedAt) return;
    this.loadedAt = this.session.receivedAt;
    this.load();
  }

  private async load(): Promise<void> {
    const { session } = this;
    const loaded = await this.attempt(
      Promise.all([session.send("get_history"), this.setup ?? session.send("get_setup")]),
    );
    if (loaded) [this.history, this.setup] = loaded;
  }

  private get isAdmin(): boolean {
    return this.session.viewer.role === "admin";
  }

  override render() {
    if (!this.history) return alertLine(this.error);
    const { games, teams, coop } = this.history;
    const robots = this.setup && robotChoices(this.setup);
    const named = (id: string | null, choices?: Choice[]) =>
      choices?.find((choice) => choice.id === id)?.name ?? id ?? "–";
    return html`<div class="stack page">
      ${alertLine(this.error)}
      ${table(
        "team_records",
        ["team", "games", "wins", "best_score"],
        teams.map(({ name, games, wins, best_score }) => [localTeam(name), games, wins, best_score]),
      )}
      ${table(
        "coop_records",
        ["pack", "robot", "best_score"],
        coop.map(({ pack, robot, best_score }) => [named(pack, this.setup?.packs), named(robot, robots), best_score]),
      )}
      <div class="row spread">
        <h2>${t("past_games")}</h2>
        ${games.length && this.isAdmin ? html`<button class="chip" @click=${() => this.askToDelete(t("delete_all_confirm"))}>${t("delete_all")}</button>` : nothing}
      </div>
      ${games.length ? html`<ul class="tiles">${games.map((game) => this.tile(game))}</ul>` : html`<p>${t("no_games")}</p>`}
      ${this.popup}
    </div>`;
  }

  private tile({ id, ended, teams, winner, finished }: History["games"][number]) {
    const name = teams.map((team) => `${localTeam(team.name)} ${team.score}`).join(" – ");
    const show = () => {
      const recap = html`<hey-robot-recap .session=${this.session} .gameId=${id}></hey-robot-recap>`;
      this.popup = dialog(name, recap, this.closePopup);
    };
    return html`<li class="box row spread">
      <button class="open grow" @click=${show}>
        ${teams.map((team, index) => {
          const line = `${localTeam(team.name)} ${team.score}`;
          return html`<span class="t${index + 1}"><i class="shape"></i> ${winner === index + 1 ? html`<mark>${line}</mark>` : line}</span>`;
        })}
        <small>${formatTime(ended)}${finished ? "" : ` · ${t("unfinished")}`}</small>
      </button>
      ${this.isAdmin ? iconButton("trash", t("delete_named", { name }), () => this.askToDelete(t("delete_confirm", { name }), id)) : nothing}
    </li>`;
  }

  private readonly closePopup = (): void => {
    this.popup = nothing;
  };

  private askToDelete(question: string, game?: string): void {
    const confirmed = async () => {
      this.history = (await this.attempt(this.session.send("delete_history", { game }))) ?? this.history;
    };
    const { status, game_id } = this.game;
    const dropsSeries = status === "finished" && inOpenSeries(this.game) && (game ?? game_id) === game_id;
    this.popup = confirmation(
      dropsSeries ? `${question} ${t("ends_series")}` : question,
      t("delete"),
      confirmed,
      this.closePopup,
    );
  }
}
