// The names that join a module to its script end in hashes, which do not compress. Serial numbers do.

import { readFileSync, writeFileSync } from "node:fs";

const HASHED_NAME = /(__wbg_\w+?_)[0-9a-f]{16}/g;

/**
 * Renames alike in every file. Each name keeps its length, so a module's structure is untouched.
 * @param {string[]} paths
 */
export function numberNames(...paths) {
  /** @type {Map<string, string[]>} The full names that start alike. */
  const families = new Map();
  const numbered = (/** @type {string} */ name, /** @type {string} */ start) => {
    const family = families.get(start) ?? [];
    if (!family.includes(name)) family.push(name);
    families.set(start, family);
    return start + String(family.indexOf(name)).padStart(16, "0");
  };
  for (const path of paths) writeFileSync(path, readFileSync(path, "latin1").replace(HASHED_NAME, numbered), "latin1");
}
