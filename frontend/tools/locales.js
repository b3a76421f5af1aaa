/** Checks that every language has English's keys, placeholders and plural forms, and its question starters. */
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
/** The placeholders of each plural form. */
const shape = (text) =>
  text
    .split("|")
    .map((form) => (form.match(/{\w+}/g) ?? []).sort().join(" "))
    .join(" | ");

const english = read("src/locales/en.json");
const starters = read("src/game/starters.json");
const problems = readdirSync("src/locales").flatMap((file) => {
  const strings = read(`src/locales/${file}`);
  const found = Object.keys({ ...english, ...strings }).flatMap((key) => {
    if (!(key in english)) return `${key} is not in en.json`;
    if (!strings[key]) return `${key} is missing`;
    return shape(strings[key]) === shape(english[key]) ? [] : `${key} needs the forms "${shape(english[key])}"`;
  });
  if (!starters[basename(file, ".json")]) found.push("starters.json lacks this language");
  return found.map((problem) => `${file}: ${problem}`);
});

for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
