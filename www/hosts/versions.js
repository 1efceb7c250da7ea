// Tells which of two copies of a stored value is the newer, however late either one arrives.

/**
 * A value's history: for each writer, the time of its last change. A copy that was made from another has all of that
 * one's times, or later ones. Each writer's times are only compared with its own, so clocks need not agree.
 * @typedef {Record<string, number>} Version
 */

/**
 * A copy of a value. A removed value has the text `null`, and keeps its version so that no older copy brings it back.
 * @typedef {{ text: string | null, version: Version }} Copy
 */

/**
 * A number that changes when the text does.
 * @param {string | null} text
 */
export function hashOf(text) {
  if (text === null) return 0;
  let hash = 0x811c9dc5;
  for (let place = 0; place < text.length; place++) {
    hash = Math.imul(hash ^ text.charCodeAt(place), 0x1000193);
  }
  return hash >>> 0;
}

/**
 * @param {unknown} value
 * @returns {value is Version}
 */
export function isVersion(value) {
  return typeof value === "object" && value !== null && Object.values(value).every(Number.isFinite);
}

/**
 * Whether `version` has seen every change that `other` has.
 * @param {Version} version
 * @param {Version} other
 */
export function includes(version, other) {
  return Object.entries(other).every(([writer, time]) => (version[writer] ?? 0) >= time);
}

/**
 * Whether `version` has seen every change that `other` has, and more.
 * @param {Version} version
 * @param {Version} other
 */
export const isNewer = (version, other) => includes(version, other) && !includes(other, version);

/**
 * The version that has seen the changes of both.
 * @param {Version} first
 * @param {Version} second
 */
export function joined(first, second) {
  const version = { ...first };
  for (const [writer, time] of Object.entries(second)) {
    version[writer] = Math.max(version[writer] ?? 0, time);
  }
  return version;
}

/**
 * The version after a change that `writer` makes now.
 * @param {Version} version
 * @param {string} writer
 * @returns {Version}
 */
export function changedBy(version, writer) {
  return { ...version, [writer]: Math.max(Date.now(), (version[writer] ?? 0) + 1) };
}

/**
 * The copy for a text that was written without a version, as when the SDK was blocked. The text stands in for its
 * writer, so every tab and every visit that finds it gives it the same version.
 * @param {string | null} text
 * @param {Version} before The version of the text that it replaced.
 * @returns {Copy}
 */
export function foundCopy(text, before) {
  const writer = `#${hashOf(text).toString(36)}`;
  return { text, version: { ...before, [writer]: (before[writer] ?? 0) + 1 } };
}

/** @param {Version} version */
export const lastChange = (version) => Math.max(0, ...Object.values(version));
