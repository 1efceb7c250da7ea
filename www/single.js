// The entry point of the single-file build, whose files are blocks of base 64 in the page itself.

import { boot } from "./boot.js";
import { connect } from "./hosts/frame.js";
import { Poster } from "./poster.js";

/** This script comes before the blocks, so that the poster shows while they arrive. */
const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** @returns {Record<string, string>} */
function encodedFiles() {
  const blocks = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("script[data-file]")]);
  return Object.fromEntries(blocks.map((block) => [block.dataset.file, block.textContent]));
}

/**
 * It refers to nothing outside itself, since the worker gets its source.
 * @param {Record<string, string>} encoded
 * @returns {import("./files.js").Files}
 */
const filesOf = (encoded) => async (name) => {
  const bytes = Uint8Array.from(atob(encoded[name]), (byte) => byte.charCodeAt(0));
  return new Response(bytes, { headers: name.endsWith(".wasm") ? { "content-type": "application/wasm" } : {} });
};

/** A worker in a sandbox can load nothing, so it is handed the files in place of `fetch`. */
function startWorker() {
  const encoded = encodedFiles();
  const source = `self.fetch = (${filesOf})(${JSON.stringify(encoded)});${atob(encoded["worker.js"])}`;
  return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

const poster = new Poster();
parsed.then(() => boot(poster, filesOf(encodedFiles()), startWorker, connect));
