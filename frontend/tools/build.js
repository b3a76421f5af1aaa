/** Builds the screens into the integration. With --check, fails if that copy is stale. */
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { checkBudget } from "./budget.js";

const WWW = "../custom_components/hey_robot/www";
const STATIC_URL = "/hey_robot/static/";
const ENTRIES = { loader: "src/card/loader.ts", panel: "src/panel/panel.ts", guest: "src/guest/guest.ts" };
const BROWSERS = ["chrome111", "firefox115", "safari16.4"];

/** Stylesheets become Lit styles, and templates lose their indentation. */
const lit = {
  name: "lit",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true, target: BROWSERS });
      return { contents: `import { unsafeCSS } from "lit"; export default unsafeCSS(${JSON.stringify(code.trim())})` };
    });
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/^ +/gm, ""),
      loader: "ts",
    }));
  },
};

const bundle = (loaderName) =>
  build({
    entryPoints: ENTRIES,
    outdir: WWW,
    entryNames: "[name]-[hash]",
    define: { BUILD: JSON.stringify(loaderName), STATIC_URL: JSON.stringify(STATIC_URL) },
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

/** The loader's name identifies the whole build and is compiled into it, so a first pass finds the hash. */
async function generate() {
  const hash = createHash("sha256");
  for (const file of (await bundle("")).outputFiles) hash.update(file.contents);
  const loader = `loader-${hash.digest("hex").slice(0, 10)}.js`;

  const { outputFiles, metafile } = await bundle(loader);
  const nameOf = (path) => (basename(path).startsWith("loader-") ? loader : basename(path));
  const files = new Map(outputFiles.map((file) => [nameOf(file.path), file.text]));
  const chunks = Object.entries(metafile.outputs).map(([path, { entryPoint, imports }]) => ({
    name: nameOf(path),
    source: entryPoint,
    imports: imports.filter(({ kind }) => kind === "import-statement").map((other) => nameOf(other.path)),
  }));
  const built = (source) => chunks.find((chunk) => chunk.source === source);
  const guest = built(ENTRIES.guest);
  const scripts = [
    `<script type="module" src="${STATIC_URL}${guest.name}"></script>`,
    ...guest.imports.map((name) => `<link rel="modulepreload" href="${STATIC_URL}${name}">`),
  ];
  files.set("guest.html", readFileSync("src/guest/guest.html", "utf8").replace("<!-- scripts -->", scripts.join("")));
  files.set("entries.json", `${JSON.stringify({ loader, panel: built(ENTRIES.panel).name })}\n`);
  const notices = ["lit", "uqr"].map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
  files.set("NOTICE.txt", notices.join("\n\n"));
  return { files, chunks };
}

const { files, chunks } = await generate();
if (process.argv.includes("--check")) {
  const committed = new Map(readdirSync(WWW).map((name) => [name, readFileSync(join(WWW, name), "utf8")]));
  const names = new Set([...files.keys(), ...committed.keys()]);
  const stale = [...names].filter((name) => files.get(name) !== committed.get(name));
  if (stale.length) {
    console.error(`Stale in ${WWW}: ${stale.join(", ")}. Run "npm run build".`);
    process.exitCode = 1;
  }
} else {
  rmSync(WWW, { recursive: true, force: true });
  mkdirSync(WWW);
  for (const [name, text] of files) writeFileSync(join(WWW, name), text);
}
if (!checkBudget(files, chunks)) process.exitCode = 1;
