// The copies in `localStorage`. Each value lies under its own key, as in any build, with a stamp beside it.

import { attempt, succeeds } from "./attempt.js";
import { foundCopy, hashOf, isVersion } from "./versions.js";

/** @typedef {import("./versions.js").Copy} Copy */

/** Before a value's key: its version, and the hash of the text that has that version. */
const STAMP = "tamarack-stamp.";
const NAME = "tamarack-device";
/** What earlier releases kept in place of stamps. */
const OBSOLETE = /^tamarack-(agreed\.|written$)/;

// Merely naming `localStorage` throws in some frames.

export const allKeys = () => attempt(() => Object.keys(localStorage)) ?? [];

/** @param {string} key */
export const readText = (key) => attempt(() => localStorage.getItem(key)) ?? null;

/**
 * Stores a text, or with `null` removes it, and tells whether that worked.
 * @param {string} key
 * @param {string | null} text
 */
export function writeText(key, text) {
  return succeeds(() => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text)));
}

/** The name under which this device changes values. Where it cannot be stored, each visit has its own. */
export function writerName() {
  const name = readText(NAME) ?? crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  writeText(NAME, name);
  return name;
}

export function removeObsoleteKeys() {
  for (const key of allKeys()) {
    if (OBSOLETE.test(key)) writeText(key, null);
  }
}

/** The keys of the values that are here, or that were removed. */
export function knownKeys() {
  return allKeys().map((key) => (key.startsWith(STAMP) ? key.slice(STAMP.length) : key));
}

/**
 * Records the version of the text that is here, and tells whether there was room.
 * @param {string} key
 * @param {Copy} copy
 */
export function writeStamp(key, { text, version }) {
  return writeText(STAMP + key, JSON.stringify([hashOf(text), version]));
}

/**
 * The device's copy, if it has ever had one.
 * @param {string} key
 * @returns {Copy | undefined}
 */
export function readCopy(key) {
  const text = readText(key);
  const stamp = attempt(() => JSON.parse(readText(STAMP + key) ?? "null"));
  const version = isVersion(stamp?.[1]) ? stamp[1] : undefined;
  if (version && stamp[0] === hashOf(text)) return { text, version };
  if (!version && text === null) return undefined;
  return foundCopy(text, version ?? {});
}

/**
 * Stores a copy and tells whether there was room. If not, the copy that was here stays.
 * @param {string} key
 * @param {Copy} copy
 */
export function writeCopy(key, copy) {
  const textBefore = readText(key);
  if (!writeText(key, copy.text)) return false;
  // A removal stands even without its stamp, since it is how the player makes room.
  if (writeStamp(key, copy) || copy.text === null) return true;
  writeText(key, textBefore);
  return false;
}
