import { html } from "lit";
import { type Key, t } from "../core/i18n";

export const BASICS: Key[] = ["rule_pick", "rule_ask", "rule_score"];
export const ALL_RULES: Key[] = [...BASICS, "rule_fouls", "rule_forms", "rule_tokens", "rule_one_question"];

export const ruleList = (rules: Key[], goal: number) =>
  html`<ol class="rules">${rules.map((rule) => html`<li>${t(rule, { n: goal })}</li>`)}</ol>`;
