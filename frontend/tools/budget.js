/** Weighs each screen, gzipped: every file that it loads before it shows the board, with the heaviest language. */
import { gzipSync } from "node:zlib";

const BUDGET = 40_000;
const LOADER = "src/card/loader.ts";
const LOCALE = "the heaviest locale";
const SCREENS = {
  "Any other page": [LOADER],
  Card: [LOADER, "src/card/card.ts", LOCALE],
  Panel: [LOADER, "src/panel/panel.ts", LOCALE],
  "Guest and TV page": ["src/guest/guest.html", "src/guest/guest.ts", LOCALE],
};

export function checkBudget(files) {
  const weigh = ({ text }) => gzipSync(text).length;
  const [heaviest] = files.filter(({ code }) => code).sort((a, b) => weigh(b) - weigh(a));
  const builtFrom = (source) => (source === LOCALE ? heaviest : files.find((file) => file.source === source));
  const named = (name) => files.find((file) => file.name === name);
  const withImports = (file) => [file, ...(file.imports ?? []).map(named).flatMap(withImports)];

  const results = Object.entries(SCREENS).map(([screen, sources]) => {
    const loaded = new Set(sources.map(builtFrom).flatMap(withImports));
    const bytes = [...loaded].reduce((sum, file) => sum + weigh(file), 0);
    console.log(`${String(bytes).padStart(6)} bytes  ${screen}${bytes < BUDGET ? "" : `: over ${BUDGET}`}`);
    return bytes < BUDGET;
  });
  return results.every(Boolean);
}
