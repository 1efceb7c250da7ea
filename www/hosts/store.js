// Keeps the game's values both in a portal's store and in `localStorage`.
//
// The portal's store follows the player's account, but it is small, saves late, may hand back any of its earlier states,
// and is out of reach when the SDK is blocked. So the device has every value too, and each copy carries a version. A copy
// gives way only to one that was made from it. What the account lacks is sent again, and never counts as removed.

import * as account from "./account.js";
import { attempt } from "./attempt.js";
import * as device from "./device.js";
import { changedBy, hashOf, includes, isNewer, joined, lastChange } from "./versions.js";

/** @typedef {import("./versions.js").Copy} Copy */

const PREFIX = "tamarack.";
/** Changes within this time reach the SDK in one call. */
const SAVE_DELAY_MS = 300;

/** @param {string} key */
const isOurs = (key) => key.startsWith(PREFIX);

/**
 * Of two copies that were changed apart, whether the player would rather go on with the first.
 * @param {Copy} first
 * @param {Copy} second
 */
function isPreferred(first, second) {
  if (first.text === null || second.text === null) return second.text === null;
  const [ours, theirs] = [first, second].map(({ text, version }) => {
    // These are fields of a puzzle's progress and of a save.
    const value = attempt(() => JSON.parse(text ?? "").value);
    return { isSolved: value?.solved === true, time: value?.savedAt ?? lastChange(version) };
  });
  if (ours.isSolved !== theirs.isSolved) return ours.isSolved;
  return ours.time >= theirs.time;
}

class PortalStore {
  #data;
  #writer = device.writerName();
  /** @type {Map<string, Copy>} The newest copy of each value. */
  #copies = new Map();
  /** @type {Set<string>} The keys whose newest copy the device has no room for. */
  #notOnDevice = new Set();
  /** @type {Set<string>} The keys that other tabs have written since the last save. */
  #changedElsewhere = new Set();
  /** What the account is known to have room for, until the save that is due. */
  #spareBytes = 0;
  /** @type {number | undefined} */
  #saveTimer;
  /** @type {string[]} */
  #listedKeys = [];

  /** @param {import("./account.js").Data} data */
  constructor(data) {
    this.#data = data;
    const accountCopies = account.readCopies(data).filter(([key]) => isOurs(key));
    device.removeObsoleteKeys();
    for (const key of new Set(device.knownKeys().filter(isOurs))) this.#readDevice(key);
    for (const [key, copy] of accountCopies) this.#merge(key, copy);
    if (this.#notOnDevice.size === 0) account.clearOldFormat(data);
    this.#save();
  }

  /** @param {string} key */
  getItem(key) {
    return this.#notOnDevice.has(key) ? (this.#copies.get(key)?.text ?? null) : device.readText(key);
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  setItem(key, text) {
    this.#write(key, text);
  }

  /** @param {string} key */
  removeItem(key) {
    this.#write(key, null);
  }

  /** @param {number} place */
  key(place) {
    // The game asks for each in turn.
    if (place === 0) {
      const keys = [...new Set([...device.allKeys(), ...this.#notOnDevice])].filter(isOurs);
      this.#listedKeys = keys.filter((key) => !this.#notOnDevice.has(key) || this.getItem(key) !== null);
    }
    return this.#listedKeys[place] ?? null;
  }

  /**
   * The SDK of each tab saves its whole store, so each must have what the others write.
   * @param {string} key
   */
  followOtherTab(key) {
    // The game reads this key next.
    if (this.#notOnDevice.has(key)) this.#readDevice(key);
    this.#changedElsewhere.add(key);
    this.#saveSoon();
  }

  /** Makes the save that is due, if there is one. */
  flush() {
    if (this.#saveTimer === undefined) return;
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    this.#spareBytes = 0;
    for (const key of this.#changedElsewhere) this.#readDevice(key);
    this.#changedElsewhere.clear();
    this.#save();
  }

  #saveSoon() {
    this.#saveTimer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  #save() {
    return account.writeCopies(this.#data, this.#copies, this.#notOnDevice);
  }

  /**
   * It throws, and changes nothing, if neither the device nor the account has room.
   * @param {string} key
   * @param {string | null} text
   */
  #write(key, text) {
    const before = this.#copies.get(key);
    const onDevice = device.readCopy(key);
    const wasOnDevice = !this.#notOnDevice.has(key);
    if (wasOnDevice && (onDevice?.text ?? null) === text && (before?.text ?? null) === text) return;

    const copy = { text, version: changedBy(joined(before?.version ?? {}, onDevice?.version ?? {}), this.#writer) };
    this.#saveSoon();
    if (this.#keep(key, copy) || this.#accountTakes(key, copy)) return;

    if (before) this.#copies.set(key, before);
    else this.#copies.delete(key);
    if (wasOnDevice) this.#notOnDevice.delete(key);
    throw new Error("neither the device nor the account has room");
  }

  /**
   * Whether the account takes a copy that the device has refused. Of many in a row, the SDK is asked about the first,
   * and the rest are counted against the room that was left.
   * @param {string} key
   * @param {Copy} copy
   */
  #accountTakes(key, copy) {
    this.#spareBytes -= account.sizeOf(key, copy);
    if (this.#spareBytes >= 0) return true;
    const spareBytes = this.#save();
    this.#spareBytes = spareBytes ?? 0;
    return spareBytes !== undefined;
  }

  /**
   * Makes a copy the newest, and tells whether the device had room for it.
   * @param {string} key
   * @param {Copy} copy
   */
  #keep(key, copy) {
    this.#copies.set(key, copy);
    const isOnDevice = device.writeCopy(key, copy);
    if (isOnDevice) this.#notOnDevice.delete(key);
    else this.#notOnDevice.add(key);
    return isOnDevice;
  }

  /**
   * Takes in what an earlier visit or another tab has left on the device.
   * @param {string} key
   */
  #readDevice(key) {
    const copy = device.readCopy(key);
    if (!copy) return;
    const known = this.#copies.get(key);
    if (known && this.#notOnDevice.has(key) && !includes(copy.version, known.version)) return this.#merge(key, copy);
    this.#copies.set(key, copy);
    this.#notOnDevice.delete(key);
    // It may lack a stamp. Without room for one, it gets the same version at the next reading.
    device.writeStamp(key, copy);
  }

  /**
   * Keeps the newer of the known copy and another.
   * @param {string} key
   * @param {Copy} other
   */
  #merge(key, other) {
    const known = this.#copies.get(key);
    if (!known || isNewer(other.version, known.version)) {
      this.#keep(key, other);
    } else if (known.text === other.text) {
      if (!includes(known.version, other.version)) this.#keep(key, { ...known, version: joined(known.version, other.version) });
    } else if (!isNewer(known.version, other.version)) {
      this.#settleClash(key, known, other);
    }
  }

  /**
   * Goes on with one of two copies that were changed apart, and keeps the other as a backup.
   * @param {string} key
   * @param {Copy} known
   * @param {Copy} other
   */
  #settleClash(key, known, other) {
    const [kept, replaced] = isPreferred(known, other) ? [known, other] : [other, known];
    const settled = { text: kept.text, version: changedBy(joined(known.version, other.version), this.#writer) };
    if (replaced.text === null || this.#backUp(key, replaced.text)) {
      this.#keep(key, settled);
    } else {
      // The backup has yet to reach the account, so the device's text stays where it is.
      this.#copies.set(key, settled);
      this.#notOnDevice.add(key);
    }
  }

  /**
   * Keeps a text as the game keeps one that it cannot read, and tells whether the device had room. The hash is its
   * number, so that no two devices give one key to different texts.
   * @param {string} key
   * @param {string} text
   */
  #backUp(key, text) {
    const backup = `${PREFIX}backup.${key.slice(PREFIX.length)}.${hashOf(text)}`;
    return this.#keep(backup, { text, version: changedBy(this.#copies.get(backup)?.version ?? {}, this.#writer) });
  }
}

/**
 * Brings the device and the account into line. It throws if the portal's store cannot be read.
 * @param {import("./account.js").Data} data
 * @returns {import("./host.js").Store}
 */
export function openStore(data) {
  const store = new PortalStore(data);
  /** @param {StorageEvent} event */
  function hearOtherTab({ key, storageArea }) {
    if (key && isOurs(key) && storageArea === localStorage) store.followOtherTab(key);
  }
  addEventListener("storage", hearOtherTab, { capture: true });
  addEventListener("pagehide", () => store.flush());
  document.addEventListener("visibilitychange", () => store.flush());
  return store;
}
