// Writes the site as the server serves it: it names its server, has a picture for chat apps, and is compressed.

import { readFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const WORTH_COMPRESSING = /\.(wasm|js|css|ftl|tsv|svg|net|json|txt)$/;
/** Brotli's best takes seconds for each megabyte, so it is spent only on what a first visit waits for. */
const NEEDED_FIRST = /(ui_bg\.wasm|\.js|\.css|\.ftl|\.svg)$/;

/**
 * The server puts its own address in place of OWN_ADDRESS.
 * @param {string} page
 */
function withServer(page) {
  const [, title] = page.match(/<title[^>]*>([^<]*)/) ?? [];
  const [, description] = page.match(/name="description" content="([^"]*)"/) ?? [];
  const preview = { "og:type": "website", "og:title": title, "og:description": description, "og:image": "OWN_ADDRESScover.jpg" };
  const tags = Object.entries(preview).map(([property, content]) => `<meta property="${property}" content="${content}">`);
  return page
    .replace('name="tamarack-defaults" content=""', 'name="tamarack-defaults" content="server=."')
    .replace("</head>", () => `${tags.join("")}<meta name="twitter:card" content="summary_large_image"></head>`);
}

/** @param {import("./site.js").Files} site */
export function servedSite(site) {
  /** @type {import("./site.js").Files} */
  const files = { ...site, "index.html": withServer(String(site["index.html"])), "cover.jpg": readFileSync("docs/cover.jpg") };
  for (const [path, file] of Object.entries(site).filter(([path]) => WORTH_COMPRESSING.test(path))) {
    files[`${path}.gz`] = gzipSync(file, { level: 9 });
    if (NEEDED_FIRST.test(path)) files[`${path}.br`] = brotliCompressSync(file, { params: { [constants.BROTLI_PARAM_QUALITY]: 11 } });
  }
  return files;
}
