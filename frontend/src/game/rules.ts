import { html } from "lit";
import { type Key, t } from "../core/i18n";
import type { Mode, Snapshot } from "../protocol";

export const BASICS: Key[] = ["rule_pick", "rule_ask", "rule_score"];
const DETAILS: Key[] = ["rule_fouls", "rule_forms", "rule_tokens", "rule_one_question"];
export const ALL_RULES: Record<Mode, Key[]> = {
  versus: [...BASICS, ...DETAILS],
  coop: ["preset_coop_about", "rule_ask", ...DETAILS],
};

export const rulesOf = ({ mode, sly }: Snapshot) =>
  ALL_RULES[mode].flatMap((rule): Key[] => (sly && rule === "rule_ask" ? [rule, "preset_outwit_about"] : [rule]));

export const ruleList = (rules: Key[], goal: number) =>
  html`<ol class="rules">${rules.map((rule) => html`<li>${t(rule, { n: goal })}</li>`)}</ol>`;
