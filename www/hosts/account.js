// The copies in a portal's store, which follows the player's account.
//
// They are all one value there, because the SDK writes out its whole store at every call.

import { attempt, succeeds } from "./attempt.js";
import { foundCopy, isVersion, lastChange } from "./versions.js";

/** @typedef {import("./versions.js").Copy} Copy */
/** @typedef {NonNullable<import("./host.js").Portal["data"]>} Data */

/** A JSON list, with `[key, version, text]` for each copy. */
const COPIES = "tamarack-copies";
/** Earlier releases stored each text under its own key, and listed those keys here, one on each line. */
const OLD_INDEX = "tamarack-keys";
/** The SDK takes 1,048,576 bytes of JSON. */
const ROOM_BYTES = 1_048_000;

const encoder = new TextEncoder();

/**
 * Every copy in the account, with its key. It throws if the portal's store cannot be read.
 * @param {Data} data
 */
export function readCopies(data) {
  /** @type {[string, Copy][]} */
  const copies = [];
  const stored = data.getItem(COPIES);
  const rows = attempt(() => JSON.parse(stored ?? "[]").filter(Array.isArray)) ?? [];
  for (const [key, version, text] of rows) {
    const isWellFormed = typeof key === "string" && isVersion(version) && (text === null || typeof text === "string");
    if (isWellFormed) copies.push([key, { text, version }]);
  }
  for (const key of data.getItem(OLD_INDEX)?.split("\n") ?? []) {
    const text = data.getItem(key);
    if (text) copies.push([key, foundCopy(text, {})]);
  }
  return copies;
}

/**
 * Empties an account that an earlier release has written to, which frees its room.
 * @param {Data} data
 */
export function clearOldFormat(data) {
  attempt(() => {
    if (typeof data.getItem(OLD_INDEX) === "string") data.clear();
  });
}

/**
 * @param {string} key
 * @param {Copy} copy
 */
const rowOf = (key, { version, text }) => JSON.stringify([key, version, text]);

/**
 * The bytes that a copy takes of the account's room, where its row is written as JSON once more.
 * @param {string} key
 * @param {Copy} copy
 */
export const sizeOf = (key, copy) => encoder.encode(JSON.stringify(rowOf(key, copy))).length;

/** If not everything fits, the kinds at the end of this list stay behind first. Any other kind comes before them all. */
const LEAST_NEEDED = ["result.", "finished.", "study.", "progress.rated-", "reviewed.", "mistake.", "backup."];

/**
 * The most needed first, and of one kind the newest.
 * @param {[string, Copy][]} copies
 */
function byNeed(copies) {
  const ranked = copies.map(([key, copy]) => {
    // Removals are as many as results, so they rank with those.
    const rank = copy.text === null ? 0 : LEAST_NEEDED.findIndex((prefix) => key.startsWith(`tamarack.${prefix}`));
    return { key, copy, rank, time: lastChange(copy.version) };
  });
  return ranked.sort((a, b) => a.rank - b.rank || b.time - a.time);
}

/**
 * Replaces what the account holds by every copy whose key is `required`, and as many others as fit.
 * @param {Data} data
 * @param {Map<string, Copy>} copies
 * @param {Set<string>} required
 * @returns {number | undefined} The bytes left for more required copies, or nothing if the account is as it was.
 */
export function writeCopies(data, copies, required) {
  const rows = [];
  let room = ROOM_BYTES;
  for (const [key, copy] of copies) {
    if (!required.has(key)) continue;
    rows.push(rowOf(key, copy));
    room -= sizeOf(key, copy);
  }
  if (room < 0) return undefined;
  const spareBytes = room;
  for (const { key, copy } of byNeed([...copies].filter(([key]) => !required.has(key)))) {
    const size = sizeOf(key, copy);
    if (size > room) continue;
    rows.push(rowOf(key, copy));
    room -= size;
  }
  return replace(data, `[${rows.join(",")}]`) ? spareBytes : undefined;
}

/**
 * Whether the SDK has taken the text.
 * @param {Data} data
 * @param {string} text
 */
function replace(data, text) {
  const before = attempt(() => data.getItem(COPIES));
  if (before === text || succeeds(() => data.setItem(COPIES, text))) return true;
  // The SDK puts a text into its memory before it finds that it cannot save it.
  attempt(() => (before ? data.setItem(COPIES, before) : data.removeItem(COPIES)));
  return false;
}
