// Turns Trunk's output into the site.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { buildSync, transformSync } from "esbuild";

export const STAGE = "target/stage";
/** As in the README. */
const BROWSERS = ["chrome105", "firefox121", "safari16.4"];
/** Home screens remember these addresses, so they stay outside the folder that changes with each build. */
const ICONS = ["touch-icon.png", "icon-192.png", "icon-512.png", "icon-maskable.png"];

/** @typedef {Record<string, string | Uint8Array>} Files */

/** @param {string} name */
const staged = (name) => readFileSync(`${STAGE}/${name}`, "utf8");

/**
 * One classic script with all that `entry` imports.
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
export function bundle(entry, define) {
  const options = { bundle: true, minify: true, write: false, format: /** @type {const} */ ("iife"), target: BROWSERS };
  const { outputFiles } = buildSync({ ...options, entryPoints: [entry], define: { "import.meta.url": '""', ...define } });
  return /** @type {import("esbuild").OutputFile[]} */ (outputFiles)[0].text;
}

/**
 * Trunk's page with `head` in place of the tags that load things.
 * @param {string} head
 */
export function page(head) {
  // The one line that portals edit keeps its comment and its line breaks.
  const [top, body] = staged("index.html").split("</head>");
  const kept = top.replace(/\s*<(link\b[^>]*|script\b[^>]*><\/script)>/g, "");
  return `${kept}${head}\n</head>${body.replace(/<!--.*?-->/g, "").replace(/\n\s+/g, "\n")}`;
}

/** The files that the page loads, by name. */
export function assets() {
  const sheets = [...staged("index.html").matchAll(/href="\.\/([\w-]+\.css)"/g)].map(([, name]) => staged(name));
  /** @type {Files} */
  const files = { "style.css": transformSync(sheets.join(""), { loader: "css", minify: true, target: BROWSERS }).code };
  files["worker.js"] = bundle(`${STAGE}/worker.js`);
  for (const name of readdirSync(STAGE).filter((name) => /\.(wasm|net|ftl|tsv|svg|webp)$/.test(name)).sort()) {
    files[name] = readFileSync(`${STAGE}/${name}`);
  }
  return files;
}

/** @param {string | Uint8Array} file */
const integrity = (file) => `sha256-${createHash("sha256").update(file).digest("base64")}`;

/**
 * One folder named after its contents holds every asset, so no cache can pair a new page with an old camper.
 * @param {Files} files
 */
function inFolder(files) {
  const hash = Object.values(files).reduce((hash, file) => hash.update(file), createHash("sha256").update(page("")));
  const folder = `assets-${hash.digest("hex").slice(0, 10)}`;
  const links = `
    <link rel="stylesheet" href="${folder}/style.css">
    <link rel="preload" as="fetch" fetchpriority="low" href="${folder}/tamarack-ui_bg.wasm">
    <link rel="preload" as="image" href="${folder}/board.svg">
    <link rel="preload" as="image" href="${folder}/marbles.svg">
    <link rel="preload" as="image" href="${folder}/camp-portrait.webp" media="(orientation: portrait)">
    <link rel="preload" as="image" href="${folder}/camp-landscape.webp" media="(orientation: landscape)">
    <link rel="icon" type="image/svg+xml" href="${folder}/icon.svg">`;
  return { folder, links, paths: Object.fromEntries(Object.entries(files).map(([name, file]) => [`${folder}/${name}`, file])) };
}

/** Every file of the site, by path. */
export function site() {
  const manifests = readdirSync(STAGE).filter((name) => name.startsWith("manifest-")).sort().map((name) => [name, staged(name)]);
  /** @type {Files} */
  const files = { ...assets(), "site.js": bundle(`${STAGE}/site.js`), ...Object.fromEntries(manifests) };
  const { folder, links, paths } = inFolder(files);
  const build = { folder, files: Object.fromEntries(Object.entries(files).map(([name, file]) => [name, integrity(file)])) };
  const head = `${links}
    <link rel="apple-touch-icon" href="touch-icon.png">
    <link rel="manifest" href="${folder}/manifest-en.json">
    <script id="boot" async fetchpriority="high" src="${folder}/site.js" data-service-worker="service-worker.js"></script>`;
  return {
    ...paths,
    // An older service worker checks this build against it.
    [`${folder}/files.json`]: JSON.stringify(build.files),
    "index.html": page(head),
    ...Object.fromEntries(ICONS.map((name) => [name, readFileSync(`www/offline/${name}`)])),
    "service-worker.js": bundle("www/offline/service-worker.js", { BUILD: JSON.stringify(build) }),
  };
}

/**
 * Every file of the build for a portal, by path. It cannot be installed, and leaves caching to the portal.
 * @param {string} portal The name of its adapter in www/hosts/.
 */
export function portalSite(portal) {
  const { folder, links, paths } = inFolder({ ...assets(), "site.js": bundle(`${STAGE}/hosts/${portal}.js`) });
  return { ...paths, "index.html": page(`${links}\n    <script id="boot" async fetchpriority="high" src="${folder}/site.js"></script>`) };
}

/**
 * Makes `folder` hold these files and no others.
 * @param {string} folder
 * @param {Files} files
 */
export function writeFolder(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, contents);
  }
}
