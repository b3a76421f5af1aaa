import { html, nothing } from "lit";
import { inputValue } from "../core/element";
import { type Key, languageName, t } from "../core/i18n";
import type { NewGame, Rules, Setup, TeamNumber } from "../protocol";
import { chosenLanguage, chosenRobot, isSly, NUMBERS, SWITCHES } from "./choices";
import { checkbox, select } from "./fields";

const ZERO_IS_OFF: string[] = ["turn_seconds", "question_words"];
const VERSUS_ONLY: string[] = ["winning_score", "head_start", "best_of", "equal_turns"];

type Change = (changes: NewGame) => void;

/** The words, the robot's manner and the speakers. */
export function tableOptions(setup: Setup, chosen: NewGame, change: Change) {
  const { speakers } = { ...setup.defaults, ...chosen };
  const robot = chosenRobot(setup, chosen);
  const language = chosenLanguage(setup, chosen);
  const languages = [...new Set([language, ...(robot?.languages ?? [])])];
  const automatic = { id: "", name: t("automatic") };
  const packs = setup.packs.filter((pack) => pack.language === language).sort((a, b) => +b.own - +a.own);
  const personalities = setup.personalities.map((id) => ({ id, name: t(`personality_${id}` as Key) }));
  return html`<div class="fields">
      ${select(
        t("language"),
        languages.map((id) => ({ id, name: languageName(id) })),
        language,
        (language) => change({ language, pack: undefined }),
      )}
      ${select(t("pack"), [automatic, ...packs], chosen.pack ?? "", (id) => change({ pack: id || undefined }))}
      ${
        robot?.kind === "model" && chosen.preset !== "outwit"
          ? select(t("personality"), [automatic, ...personalities], chosen.personality ?? "", (id) =>
              change({ personality: id || undefined }),
            )
          : nothing
      }
    </div>
    <fieldset ?hidden=${!setup.speakers.length}>
      <legend>${t("speakers")}</legend>
      <div class="fields">
        ${setup.speakers.map(({ id, name }) =>
          checkbox(name, speakers.includes(id), (on) =>
            change({ speakers: on ? [...speakers, id] : speakers.filter((other) => other !== id) }),
          ),
        )}
      </div>
    </fieldset>`;
}

/** The house rules, and the players' names where they take turns to ask. */
export function ruleOptions(setup: Setup, preset: Rules, chosen: NewGame, teams: string[], change: Change) {
  const rules = { ...preset, ...chosen };
  const applies = (rule: string) =>
    rule === "hints" ? !isSly(setup, chosen) : rules.mode === "versus" || !VERSUS_ONLY.includes(rule);
  const number = (rule: (typeof NUMBERS)[number]) => {
    const [low = 0, high = 0] = setup.limits[rule] ?? [];
    const zeroIsOff = ZERO_IS_OFF.includes(rule);
    const max = rule === "head_start" ? Math.min(high, rules.winning_score - 1) : high;
    const changed = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const value = Number(input.value);
      input.setCustomValidity(zeroIsOff && value && value < low ? t("zero_or_more", { n: low }) : "");
      if (input.validity.valid) change({ [rule]: value });
    };
    // A preset's head start gives way to a low winning score, as it does on the server.
    const value = rule in chosen ? rules[rule] : Math.min(rules[rule], max);
    return html`<label>${t(rule)}
      <input type="number" required min=${zeroIsOff ? 0 : low} max=${max} step=${rule === "best_of" ? 2 : 1}
        .value=${`${value}`} @input=${changed} />
    </label>`;
  };
  const namePlayers = (team: number) => (event: Event) => {
    const players = teams.map((_, index) => rules.players?.[index] ?? []);
    players[team] = inputValue(event)
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean);
    change({ players });
  };
  return html`<div class="fields">
      ${NUMBERS.filter(applies).map(number)}
      ${
        rules.head_start && applies("head_start")
          ? select(
              t("head_start_team"),
              teams.map((name, index) => ({ id: `${index + 1}`, name })),
              `${rules.head_start_team}`,
              (id) => change({ head_start_team: Number(id) as TeamNumber }),
            )
          : nothing
      }
    </div>
    <div>${SWITCHES.filter(applies).map((rule) => checkbox(t(rule), rules[rule], (on) => change({ [rule]: on })))}</div>
    ${(rules.rotate_askers ? teams : []).map(
      (team, index) =>
        html`<label>${t("players", { team })}<input .value=${rules.players?.[index]?.join(", ") ?? ""} @change=${namePlayers(index)} /></label>`,
    )}`;
}
