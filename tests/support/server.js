// Serves a folder on loopback as a careful portal would: under a sub-path, compressed, with the documented policy.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const DIST = inProject("dist");

/** The first block of this language in the page on embedding. */
export const documented = (language) =>
  readFileSync(inProject("docs/embedding.md"), "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0].trim();

const BASE = "/games/tamarack/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".txt": "text/plain",
  ".ftl": "text/plain; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".wasm": "application/wasm",
};

const compressed = new Map();

/** Every test loads the same few files, so each is compressed once. */
function compress(contents) {
  const key = createHash("sha1").update(contents).digest("hex");
  if (!compressed.has(key)) compressed.set(key, gzipSync(contents));
  return compressed.get(key);
}

/**
 * Serves `source`: a folder, or a function from a file's name to its contents. The result has the site's `url`, the
 * compressed size of each file `sent`, the names in all `requests`, and `stop`. With `caching`, the browser may keep the
 * assets for ever.
 *
 * Its `senders` map a file's own name to a function that takes the response and the compressed body, and sends what it likes.
 */
export async function serve(source = DIST, { policy = documented("csp"), caching = false } = {}) {
  const read = typeof source === "function" ? source : (name) => readFile(join(source, name)).catch(() => null);
  const [sent, requests, senders] = [new Map(), [], {}];
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url, "http://localhost").pathname);
    const name = path.slice(BASE.length) || "index.html";
    requests.push(name);
    const contents = path.startsWith(BASE) && (await read(name));
    if (!contents) return response.writeHead(404).end();
    const body = compress(contents);
    sent.set(name, body.length);
    response.writeHead(200, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      "content-encoding": "gzip",
      ...(caching && { "cache-control": name.startsWith("assets-") ? "max-age=31536000, immutable" : "no-cache" }),
      ...(policy && { "content-security-policy": policy }),
    });
    const send = senders[basename(name)];
    if (send) send(response, body);
    else response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}${BASE}`, sent, requests, senders, stop };
}
