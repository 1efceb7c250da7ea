// The names that join a module to its script are long, and end in hashes that do not compress. Serial numbers will do.

import { readFileSync, writeFileSync } from "node:fs";

const HEADER_BYTES = 8;
const IMPORT_SECTION = 2;
const FUNCTION = 0;

/**
 * A number as WebAssembly writes it: seven bits to a byte, the lowest first.
 * @param {number} number
 * @returns {number[]}
 */
const encoded = (number) => (number < 128 ? [number] : [(number % 128) + 128, ...encoded(number >> 7)]);

/** @param {Uint8Array} bytes */
const sized = (bytes) => Buffer.concat([Buffer.from(encoded(bytes.length)), bytes]);

class Reader {
  place = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @returns {number} */
  number() {
    const byte = this.bytes.readUInt8(this.place++);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** Reads a length, and then that many bytes. */
  sized() {
    const length = this.number();
    return this.bytes.subarray(this.place, (this.place += length));
  }
}

/**
 * The import section with new names.
 * @param {Buffer} section
 * @param {Map<string, string>} names Is given the new name for each old one.
 */
function renamedImports(section, names) {
  const reader = new Reader(section);
  const imports = Array.from({ length: reader.number() }, (_, place) => {
    const [module, name, kind, type] = [reader.sized(), reader.sized(), reader.number(), reader.number()];
    if (kind !== FUNCTION) throw new Error(`The import ${name} is not a function.`);
    names.set(String(name), String(place));
    return Buffer.concat([sized(module), sized(Buffer.from(String(place))), Buffer.from([kind, ...encoded(type)])]);
  });
  return Buffer.concat([Buffer.from(encoded(imports.length)), ...imports]);
}

/**
 * Numbers the imports of a module, there and in the script that wasm-bindgen wrote for it.
 * @param {string} modulePath
 * @param {string} scriptPath
 */
export function numberImports(modulePath, scriptPath) {
  const module = readFileSync(modulePath);
  const reader = new Reader(module.subarray(HEADER_BYTES));
  const parts = [module.subarray(0, HEADER_BYTES)];
  /** @type {Map<string, string>} */
  const names = new Map();
  while (reader.place < reader.bytes.length) {
    const [kind, section] = [reader.number(), reader.sized()];
    parts.push(Buffer.from([kind]), sized(kind === IMPORT_SECTION ? renamedImports(section, names) : section));
  }
  writeFileSync(modulePath, Buffer.concat(parts));
  writeFileSync(scriptPath, readFileSync(scriptPath, "utf8").replace(/__wb\w+(?=: )/g, (name) => names.get(name) ?? name));
}
