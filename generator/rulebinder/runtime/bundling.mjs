// How Rolldown bundles the page's scripts. `scripts.py` runs it in site_templates/js.
import { dirname, relative, resolve } from "node:path";

// Each of these files holds its modules and whatever they import that no earlier one holds. They
// are what a page loads together. Rolldown puts each other module with those that import it.
const TOGETHER = {
  reading: ["taps", "widgets", "interrupted"],
  client: ["python/client"],
  visits: ["recent", "pin-button", "notices", "dialog"],
  store: ["state/device", "state/remembered", "state/journal", "play/campaigns"],
  results: ["views/result/outcome", "views/buttons", "views/undo", "play/tray"],
  forms: ["play/tool", "views/tool/form", "views/tool/result"],
  sheets: ["play/sheets", "views/screen/route"],
  "sheet-tools": ["views/sheet/run", "views/sheet/pools", "views/sheet/conditions"],
};
const groups = Object.entries(TOGETHER).map(([name, modules], place) => ({
  name,
  test: (id) => modules.some((one) => resolve(`${one}.js`) === resolve(id)),
  priority: Object.keys(TOGETHER).length - place,
}));

// Every bundle lands in the top folder, so an address that a module gives must start from there.
const addressesFromTheTop = {
  name: "addresses-from-the-top",
  transform: (code, id) =>
    code.replace(/(?<=new URL\(")[^"]+\.(css|js)(?=", import\.meta\.url)/g, (path) =>
      ["."].concat(relative(".", resolve(dirname(id), path)).split(/[\\/]/)).join("/"),
    ),
};

// Each site has its own.
const external = (id) => id.endsWith("/config.js");
const output = {
  dir: process.env.BUNDLES,
  chunkFileNames: "[name].js",
  comments: false,
  minify: { compress: { target: "es2022" }, mangle: true },
  postBanner: ({ moduleIds }) =>
    moduleIds.some((id) => id.includes("node_modules")) ? "/*! See licences.txt. */" : "",
};

export default [
  {
    input: { main: "main.js", client: "python/client.js" },
    external,
    preserveEntrySignatures: "allow-extension",
    plugins: [addressesFromTheTop],
    output: { ...output, codeSplitting: { groups } },
  },
  {
    input: { "python/worker": "python/worker.js" },
    external,
    output: { ...output, paths: () => "./config.js" },
  },
  // The 404 page has no frame, which the shared bundles expect as they load.
  {
    input: "find/not-found.js",
    external,
    plugins: [addressesFromTheTop],
    output: { ...output, chunkFileNames: "not-found-[name].js", paths: () => "./config.js" },
  },
  { input: "unloaded.js", output },
  { input: "../service-worker/sw.js", output },
];
