// Changes wasm-bindgen's FILE to the short names that wasm-opt has given to the module's imports and exports, and has
// printed. The long ones end in hashes, which do not compress: `wasm-opt … | node scripts/release/shorten-names.js FILE`.

import { readFileSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";

/** What wasm-opt calls the one module that everything is imported from. */
const MODULE = "a";

const [file] = process.argv.slice(2);
const { imports, exports } = /** @type {Record<string, string[][]>} */ (await json(process.stdin));
let bindings = readFileSync(file, "utf8");

/**
 * @param {string} long
 * @param {string} short
 */
function renameKey(long, short) {
  if (!bindings.includes(` ${long}: `)) throw new Error(`${file} does not define ${long}`);
  bindings = bindings.replace(` ${long}: `, () => ` ${short}: `);
}

renameKey(JSON.stringify(imports[0][0]), MODULE);
for (const [, long, short] of imports) renameKey(long, short);
for (const [long, short] of exports) bindings = bindings.replace(new RegExp(`\\bwasm\\.${long}\\b`, "g"), () => `wasm.${short}`);
writeFileSync(file, bindings);
