// Writes the site to dist/, its copy for the server to target/served/, and what a portal uploads to release/.

import { readdirSync, readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { licences, serverLicences } from "./licences.js";
import { servedSite } from "./served.js";
import { assets, bundle, page, portalSite, site, STAGE, writeFolder } from "./site.js";

/**
 * The whole game as one page.
 * @param {string} notices
 */
function singleFile(notices) {
  const { "style.css": style, "icon.svg": icon, ...files } = assets();
  const base64 = (/** @type {string | Uint8Array} */ file) => Buffer.from(file).toString("base64");
  const block = (/** @type {string} */ name, /** @type {string} */ text) => `<script type="text/plain" data-file="${name}">${text}</script>`;
  const fetched = Object.entries(files).filter(([name]) => !String(style).includes(`url(${name})`));
  const blocks = [...fetched.map(([name, file]) => block(name, base64(file))), block("licences.txt", notices)];
  const picture = (/** @type {string} */ name) => `url(data:image/${name.endsWith(".svg") ? "svg+xml" : "webp"};base64,${base64(files[name])})`;
  const styleWithPictures = String(style).replace(/url\(([\w-]+\.\w+)\)/g, (_, name) => picture(name));
  const head = `<link rel="icon" href="data:image/svg+xml;base64,${base64(icon)}"><style>${styleWithPictures}</style>`;
  // They come last, so that the poster shows while they load.
  return page(head).replace("</body>", () => `<script>${bundle(`${STAGE}/single.js`)}</script>\n${blocks.join("\n")}</body>`);
}

const notices = licences();

/** @param {import("./site.js").Files} files */
function zip(files) {
  const entries = Object.entries({ ...files, "licences.txt": notices });
  return zipSync(Object.fromEntries(entries.map(([path, file]) => [path, Buffer.from(file)])));
}

const files = site();
writeFolder("dist", { ...files, "licences.txt": notices });
writeFolder("target/served", servedSite({ ...files, "licences.txt": notices, "server-licences.txt": serverLicences() }));
writeFolder("release", {
  "tamarack-lake.zip": zip(files),
  "tamarack-lake-poki.zip": zip(portalSite("poki")),
  "tamarack-lake-crazygames.zip": zip(portalSite("crazygames")),
  "tamarack-lake.html": singleFile(notices),
  "cover.jpg": readFileSync("docs/cover.jpg"),
  ...Object.fromEntries(readdirSync("docs/covers").map((name) => [`cover-${name}`, readFileSync(`docs/covers/${name}`)])),
});
