import type english from "../locales/en.json";

export type Key = keyof typeof english;

let strings: Record<Key, string>;
export let language = "en";

/** Loads the viewer's language alone, or English where we lack it. */
export async function loadLanguage(tag: string): Promise<void> {
  const wanted = tag.slice(0, tag.search(/-|$/));
  const load = async (code: string) => {
    strings = (await import(`../locales/${code}.json`)).default;
    language = code;
  };
  await load(wanted).catch(() => load("en"));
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
