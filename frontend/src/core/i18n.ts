import type english from "../locales/en.json";

export type Key = keyof typeof english;

const RETRY_MS = 3000;

let strings: Record<Key, string>;
export let language = "en";

/** Loads the viewer's language alone, or English where we lack it, trying until the network allows. */
export async function loadLanguage(tag: string): Promise<void> {
  const [wanted = ""] = tag.split("-");
  const code = wanted in LOCALES ? wanted : "en";
  try {
    strings = await (await fetch(new URL(LOCALES[code] ?? "", import.meta.url))).json();
    language = code;
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    await loadLanguage(tag);
  }
}

/** A string with its `{placeholders}` filled. One written as "singular|plural" follows the value `n`. */
export function t(key: Key, values: Record<string, string | number> = {}): string {
  const [one = "", other = one] = strings[key].split("|");
  const form = new Intl.PluralRules(language).select(Number(values.n)) === "one" ? one : other;
  return form.replace(/{(\w+)}/g, (_, name) => String(values[name]));
}

export const formatTime = (iso: string): string =>
  new Date(iso).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

export const languageName = (code: string): string =>
  new Intl.DisplayNames(language, { type: "language" }).of(code.replace("_", "-")) ?? code;

/** A team's name for this viewer: Red and Blue are translated, from the game's language if that is known. */
export function localTeam(name: string, from?: string): string {
  const pairs = from ? [STOCK_TEAMS[from] ?? STOCK_TEAMS.en] : Object.values(STOCK_TEAMS);
  const pair = pairs.find((names) => names?.includes(name));
  return pair ? t(pair[0] === name ? "team_1" : "team_2") : name;
}

/** Why the referee ruled as it did, in the viewer's language where the ruling has it. */
export const reasonOf = (ruling: { reason: string | null; reasons: Record<string, string> }): string | null =>
  ruling.reasons[language] ?? ruling.reason;
