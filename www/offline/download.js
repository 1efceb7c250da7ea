// Downloads the parts of a build, and refuses any that is not whole.

import { download, withFile } from "../files.js";
import { camperBuild } from "../simd.js";

/** @type {import("../files.js").Files} */
export const network = (path, options) => fetch(path, options);

/**
 * @param {string} name
 * @param {string[]} catalogues
 */
function isNeeded(name, catalogues) {
  if (name.startsWith("camper-")) return name.startsWith(camperBuild());
  if (name.endsWith(".ftl")) return catalogues.includes(name);
  return true;
}

/**
 * The files of a build that this browser needs to play offline, each with its hash.
 * @param {string} folder
 * @param {string[]} catalogues The names of those that the player has used.
 */
export async function neededFiles(folder, catalogues) {
  /** @type {typeof BUILD.files} */
  const files = folder === BUILD.folder ? BUILD.files : await download(network, `${folder}/files.json`, (list) => list.json(), { cache: "reload" });
  return Object.entries(files).filter(([name]) => isNeeded(name, catalogues)).map(([name, integrity]) => ({ path: `${folder}/${name}`, integrity }));
}

/**
 * Gives the file back once all of it has come, if it has this hash. The `integrity` option of `fetch` would hide its
 * progress until then.
 * @param {Response} file
 * @param {string} integrity
 */
export async function checked(file, integrity) {
  const digest = await crypto.subtle.digest("SHA-256", await file.clone().arrayBuffer());
  if (`sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}` !== integrity) throw new Error(`${file.url} is damaged`);
  return file;
}

/**
 * The HTTP cache's copy will do if it is right, and is replaced if not.
 * @param {{ path: string, integrity: string }} file
 */
export function downloadFile({ path, integrity }) {
  return withFile(network, path, (file) => checked(file, integrity), { cache: "force-cache" });
}

/**
 * The host's page, and the folder of its build. Hosts edit the page, so no hash can vouch for it: it counts as whole
 * if it loads the game's script and has its end.
 * @param {string} url
 */
export async function downloadPage(url) {
  // Revalidating would confirm half a page in the HTTP cache, and queue behind an earlier request that hangs.
  const { response, markup } = await download(network, url, async (response) => ({ response, markup: await response.text() }), { cache: "reload" });
  const folder = markup.match(/(assets-[0-9a-f]+)\/site\.js/)?.[1];
  if (!response.ok || !folder || !markup.includes("</html>")) throw new Error(`${url} is not the game's page`);
  const headers = new Headers(response.headers);
  ["content-encoding", "content-length"].forEach((name) => headers.delete(name));
  return { folder, page: new Response(markup, { headers }) };
}
