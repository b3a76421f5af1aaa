import { html, nothing } from "lit";
import { inputValue } from "../core/element";
import { type Key, languageName, t } from "../core/i18n";
import type { NewGame, Rules, Setup, TeamNumber } from "../protocol";
import { checkbox, select } from "./fields";

const NUMBERS = [
  "winning_score",
  "head_start",
  "best_of",
  "turn_seconds",
  "hints",
  "question_words",
  "answer_words",
] as const;
const SWITCHES = ["equal_turns", "fouls_cost_turn", "free_rephrase", "rotate_askers", "harder_cards"] as const;
const VERSUS_ONLY: string[] = ["winning_score", "head_start", "best_of", "equal_turns"];

type Change = (changes: NewGame) => void;

/** The words, the robot's manner and the speakers. */
export function tableOptions(setup: Setup, chosen: NewGame, change: Change) {
  const { language, robot, speakers } = { ...setup.defaults, ...chosen };
  const languages = [...new Set([language, ...setup.packs.map((pack) => pack.language)])];
  const automatic = { id: "", name: t("automatic") };
  const personalities = setup.personalities.map((id) => ({ id, name: t(`personality_${id}` as Key) }));
  return html`<div class="fields">
      ${select(
        t("language"),
        languages.map((id) => ({ id, name: languageName(id) })),
        language,
        (language) => change({ language, pack: undefined }),
      )}
      ${select(
        t("pack"),
        [automatic, ...setup.packs.filter((pack) => pack.language === language)],
        chosen.pack ?? "",
        (id) => change({ pack: id || undefined }),
      )}
      ${
        setup.robots.find(({ id }) => id === robot)?.kind === "model"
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
export function ruleOptions(setup: Setup, rules: Rules & NewGame, teams: string[], change: Change) {
  const applies = (rule: string) => rules.mode === "versus" || !VERSUS_ONLY.includes(rule);
  const number = (rule: (typeof NUMBERS)[number]) =>
    html`<label>${t(rule)}
      <input type="number" required min=${setup.limits[rule]?.[0] ?? 0} max=${setup.limits[rule]?.[1] ?? nothing}
        .value=${`${rules[rule]}`} @change=${(event: Event) => change({ [rule]: Number(inputValue(event)) })} />
    </label>`;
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
