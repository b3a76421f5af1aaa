import { html } from "lit";
import { type Key, t } from "../core/i18n";
import type { Mode, Rules, Snapshot } from "../protocol";
import { starters } from "./starters";

type Goal = Pick<Rules, "winning_score"> & Partial<Pick<Rules, "equal_turns">>;

export const BASICS: Key[] = ["rule_pick", "rule_ask", "rule_score"];
const DETAILS: Key[] = ["rule_fouls", "rule_forms", "rule_tokens", "rule_one_question"];
export const ALL_RULES: Record<Mode, Key[]> = {
  versus: [...BASICS, ...DETAILS],
  coop: ["preset_coop_about", "rule_ask", ...DETAILS],
};

export function ruleList(rules: Key[], { winning_score: n, equal_turns }: Goal) {
  const text = (rule: Key) => t(rule === "rule_score" && equal_turns ? "rule_score_equal" : rule, { n });
  return html`<ol class="rules">${rules.map((rule) => html`<li>${text(rule)}</li>`)}</ol>`;
}

/** How to beat a sly robot, with an example in the game's language. */
export function slyTrick(language: string): string {
  const example = starters({ language, sly: true })?.example;
  return `${t("preset_outwit_about")} ${example ? t("sly_example", example) : ""}`;
}

/** What holds in this game beyond the rulebook. */
function houseRules({ rules, sly, language, teams, cards, status }: Snapshot): string[] {
  const { head_start, head_start_team, best_of, turn_seconds, question_words, hints } = rules;
  const hinted = hints && (status === "idle" || cards.some((card) => card.has_hint));
  return [
    sly && slyTrick(language),
    head_start && t("rule_head_start", { team: teams[head_start_team - 1]?.name ?? "", n: head_start }),
    best_of > 1 && t("rule_series", { n: best_of }),
    turn_seconds && t("rule_timer", { n: turn_seconds }),
    question_words && t("rule_words", { n: question_words }),
    ...(["rotate_askers", "free_rephrase", "fouls_cost_turn"] as const).map((rule) => rules[rule] && `${t(rule)}.`),
    hinted ? t("rule_hints", { n: hints }) : t("no_hints"),
  ].filter((line) => typeof line === "string");
}

export const rulesPage = (game: Snapshot) =>
  html`<div class="stack" tabindex="0">
    <ul class="house note">${houseRules(game).map((rule) => html`<li>${rule}</li>`)}</ul>
    ${ruleList(ALL_RULES[game.mode], game.rules)}
  </div>`;
