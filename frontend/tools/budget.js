/** Weighs each screen, gzipped: every file that it can load, with the heaviest language. */
import { gzipSync } from "node:zlib";

const BUDGET = 40_000;
const LOADER = "src/card/loader.ts";
const PANEL = "src/panel/panel.ts";
const QR = "src/host/qr.ts";
const SCREENS = {
  "Any other page": { sources: [LOADER], translated: false },
  Card: { sources: [LOADER, "src/card/card.ts", QR] },
  "Panel: play and TV": { sources: [LOADER, PANEL, "src/panel/play.ts", QR] },
  "Panel: packs, history and print": { sources: [LOADER, PANEL, "src/panel/library.ts"] },
  "Guest and TV page": { sources: ["src/guest/guest.ts"], page: "guest.html" },
};

export function checkBudget(files, chunks) {
  const weigh = (name) => gzipSync(files.get(name)).length;
  const withImports = (chunk) => [
    chunk.name,
    ...chunk.imports.flatMap((name) => withImports(chunks.find((other) => other.name === name))),
  ];
  const locales = chunks.filter(({ source }) => source?.startsWith("src/locales/"));
  const [heaviest] = locales.sort((a, b) => weigh(b.name) - weigh(a.name));

  const results = Object.entries(SCREENS).map(([screen, { sources, page, translated = true }]) => {
    const roots = sources.map((source) => chunks.find((chunk) => chunk.source === source));
    const names = new Set([...roots, ...(translated ? [heaviest] : [])].flatMap(withImports));
    if (page) names.add(page);
    const bytes = [...names].reduce((sum, name) => sum + weigh(name), 0);
    console.log(`${String(bytes).padStart(6)} bytes  ${screen}${bytes < BUDGET ? "" : `: over ${BUDGET}`}`);
    return bytes < BUDGET;
  });
  return results.every(Boolean);
}
