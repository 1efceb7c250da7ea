// The entry point of the single-file build, whose files are data blocks in the page itself. The painter's worker
// runs it too.

import { boot } from "./boot.js";
import { servePainter } from "./painter.js";

const script = globalThis.document?.currentScript;

/** @param {string} name */
const text = (name) => document.querySelector(`script[data-file="${name}"]`)?.textContent ?? "";

/** @param {string} name */
function bytes(name) {
  const binary = atob(text(name));
  const decoded = new Uint8Array(binary.length);
  for (let place = 0; place < binary.length; place++) decoded[place] = binary.charCodeAt(place);
  return decoded;
}

/** @param {string} name */
async function runScript(name) {
  document.head.append(Object.assign(document.createElement("script"), { textContent: text(name) }));
}

/** @param {string} source */
const workerOf = (source) => new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));

/** A worker in a sandbox can load nothing, so it is handed its neighbours in place of `importScripts` and `fetch`. */
function worker() {
  const builds = ["camper-simd", "camper-scalar"];
  const scripts = builds.map((build) => `"${build}.js": () => { ${text(`${build}.js`)} }`);
  const modules = builds.map((build) => `"${build}.wasm": "${text(`${build}.wasm`)}"`);
  const source = `
    self.importScripts = (name) => ({ ${scripts} })[name]();
    self.fetch = async (name) => Uint8Array.from(atob({ ${modules} }[name]), (byte) => byte.charCodeAt(0));
    ${text("worker.js")}`;
  return workerOf(source);
}

if (script) boot({ module: bytes, runScript, worker, painter: () => workerOf(script.textContent ?? "") });
else servePainter();
