import { type Key, languageName, t } from "../core/i18n";
import type { NewGame, Setup } from "../protocol";

export const NUMBERS = [
  "winning_score",
  "head_start",
  "best_of",
  "turn_seconds",
  "hints",
  "question_words",
  "answer_words",
] as const;
export const SWITCHES = ["equal_turns", "fouls_cost_turn", "free_rephrase", "rotate_askers", "harder_cards"] as const;

export const chosenRobot = ({ robots, defaults }: Setup, { robot = defaults.robot }: NewGame) =>
  robots.find(({ id }) => id === robot);

export const chosenLanguage = (setup: Setup, chosen: NewGame): string =>
  chosen.language ?? chosenRobot(setup, chosen)?.language ?? setup.defaults.language;

/** Whether the robot will dodge. Hints are direct questions, so there are then none. */
export function isSly(setup: Setup, chosen: NewGame): boolean {
  const usual = setup.presets.find(({ id }) => id === chosen.preset)?.personality ?? setup.defaults.personality;
  const sly = chosen.preset === "outwit" || (chosen.personality ?? usual) === "sly";
  return sly && chosenRobot(setup, chosen)?.kind === "model";
}

/** The choices without those that others have made impossible. */
export function consistent(setup: Setup, chosen: NewGame): NewGame {
  const robot = chosenRobot(setup, chosen);
  const language = robot?.languages.find((spoken) => spoken === chosen.language);
  const pack = setup.packs.find(({ id }) => id === chosen.pack);
  const isModel = robot?.kind === "model";
  const { hints, ...hintless } = chosen;
  return {
    ...(isModel && chosen.personality === "sly" ? hintless : chosen),
    preset: isModel || chosen.preset !== "outwit" ? chosen.preset : undefined,
    language,
    pack: pack?.language === (language ?? robot?.language) ? pack?.id : undefined,
    personality: isModel ? chosen.personality : undefined,
  };
}

/** What the choices change in every preset, in words. */
export function ownChoices(setup: Setup, chosen: NewGame): string[] {
  const { language, pack, personality } = chosen;
  return [
    language && languageName(language),
    setup.packs.find(({ id }) => id === pack)?.name,
    personality && t(`personality_${personality}` as Key),
    ...NUMBERS.map((rule) => rule in chosen && `${t(rule)}: ${chosen[rule]}`),
    ...SWITCHES.map((rule) => rule in chosen && `${t(rule)} ${chosen[rule] ? "✓" : "✗"}`),
  ].filter((line) => typeof line === "string");
}
