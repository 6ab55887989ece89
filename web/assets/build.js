// Bundles js/ into bundle/. Each file is named NAME.HASH.js, and each language is a file that is fetched on demand.
import { readdir, rm } from "node:fs/promises";
import { build } from "esbuild";

for (const name of await readdir("bundle")) {
  if (name.endsWith(".js")) await rm(`bundle/${name}`);
}

await build({
  entryPoints: { editor: "js/editor/main.js", live: "js/live-page.js" },
  outdir: "bundle",
  entryNames: "[name].[hash]",
  chunkNames: "chunk.[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: "es2022",
  logLevel: "warning",
});
