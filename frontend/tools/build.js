/** Builds the screens into the integration. With --check, fails if that copy is stale. */
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { checkBudget } from "./budget.js";

const WWW = "../custom_components/hey_robot/www";
const STATIC_URL = "/hey_robot/static/";
const BROWSERS = ["chrome111", "firefox115", "safari16.4"];

const read = (path) => readFileSync(path, "utf8");
const hash = (text) => createHash("sha256").update(text).digest("hex").slice(0, 10);

/** The modules that are fetched on demand. */
const onDemand = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .flatMap((file) =>
    [...read(join("src", file)).matchAll(/=> import\("(\.[^"]+)"\)/g)].map(([, to]) =>
      resolve("src", dirname(file), `${to}.ts`),
    ),
  );

/** If each of them used only a part of the game, the game would be split into a dozen files that compress badly. */
const withWholeGame = (path, text) =>
  onDemand.includes(path) ? `import ${JSON.stringify(resolve("src/game/game.ts"))};${text}` : text;

/** Stylesheets become Lit styles, and templates lose their indentation. */
const lit = {
  name: "lit",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(read(path), { loader: "css", minify: true, target: BROWSERS });
      return { contents: `import { unsafeCSS } from "lit"; export default unsafeCSS(${JSON.stringify(code.trim())})` };
    });
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: withWholeGame(path, read(path).replace(/^ +/gm, "")),
      loader: "ts",
    }));
  },
};

/** Returns each chunk's `name`, `text`, static `imports` and, for an entry point, its `source`. */
async function bundle(entryPoints, constants) {
  const { outputFiles, metafile } = await build({
    entryPoints,
    outdir: WWW,
    entryNames: "[name]-[hash]",
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    external: [`${STATIC_URL}*`],
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: BROWSERS,
    legalComments: "none",
    plugins: [lit],
    metafile: true,
    write: false,
  });
  return Object.entries(metafile.outputs).map(([path, { entryPoint, imports }]) => ({
    name: basename(path),
    text: outputFiles.find((file) => basename(file.path) === basename(path)).text,
    source: entryPoint,
    imports: imports.filter(({ kind }) => kind === "import-statement").map((other) => basename(other.path)),
  }));
}

/** Every file of the build whose loader has this name. */
async function generate(loaderName) {
  const locales = readdirSync("src/locales").map((file) => {
    const strings = JSON.parse(read(`src/locales/${file}`));
    const text = JSON.stringify(strings);
    const code = basename(file, ".json");
    return { name: `${code}-${hash(text)}.json`, text, code, teams: [strings.team_1, strings.team_2] };
  });
  const LOCALES = Object.fromEntries(locales.map(({ code, name }) => [code, name]));
  const STOCK_TEAMS = Object.fromEntries(locales.map(({ code, teams }) => [code, teams]));
  const constants = { BUILD: loaderName, STATIC_URL, LOCALES, STOCK_TEAMS };

  const screens = await bundle(["src/card/card.ts", "src/panel/panel.ts", "src/guest/guest.ts"], constants);
  const built = (source) => screens.find((chunk) => chunk.source === source).name;
  const [loader] = await bundle(["src/card/loader.ts"], { CARD_FILE: built("src/card/card.ts") });
  const page = read("src/guest/guest.html").replace("guest.ts", STATIC_URL + built("src/guest/guest.ts"));
  const notices = ["lit", "lean-qr"].map((name) => `${name}\n\n${read(`node_modules/${name}/LICENSE`)}`);
  return [
    ...locales,
    ...screens,
    { ...loader, name: loaderName },
    { name: "guest.html", text: page, source: "src/guest/guest.html" },
    { name: "entries.json", text: `${JSON.stringify({ loader: loaderName, panel: built("src/panel/panel.ts") })}\n` },
    { name: "NOTICE.txt", text: notices.join("\n\n") },
  ];
}

// The loader's name identifies the whole build and is compiled into it, so a first pass finds the hash.
const draft = await generate("");
const files = await generate(`loader-${hash(draft.map(({ text }) => text).join(""))}.js`);

// Home Assistant compresses nothing itself, but serves a file's .gz where there is one.
const wanted = new Map(files.map(({ name, text }) => [name, text]));
for (const { name, text } of files) if (name.includes("-")) wanted.set(`${name}.gz`, text);

if (process.argv.includes("--check")) {
  const unpack = (name, bytes) => String(name.endsWith(".gz") ? gunzipSync(bytes) : bytes);
  const committed = new Map(readdirSync(WWW).map((name) => [name, unpack(name, readFileSync(join(WWW, name)))]));
  const names = new Set([...wanted.keys(), ...committed.keys()]);
  const stale = [...names].filter((name) => wanted.get(name) !== committed.get(name));
  if (stale.length) {
    console.error(`Stale in ${WWW}: ${stale.join(", ")}. Run "npm run build".`);
    process.exitCode = 1;
  }
} else {
  rmSync(WWW, { recursive: true, force: true });
  mkdirSync(WWW);
  for (const [name, text] of wanted) writeFileSync(join(WWW, name), name.endsWith(".gz") ? gzipSync(text) : text);
}
if (!checkBudget(files)) process.exitCode = 1;
