// A device on CrazyGames with no browser: the store's own code runs in a sandbox, with a `localStorage` in memory.

import { createContext, runInContext } from "node:vm";
import { buildSync } from "esbuild";
import { GAME_PAGE } from "./portal.js";
import { inProject } from "./server.js";
import { PORTALS } from "./stand-ins.js";

const [STORE] = buildSync({ entryPoints: [inProject("www/hosts/store.js")], bundle: true, write: false, globalName: "hosts" }).outputFiles;

/** A script that starts the SDK's stand-in with these options, and then opens `store`. */
export function openingStore(options) {
  const sdk = PORTALS.crazygames.source({ link: GAME_PAGE, ...options });
  return `${sdk}; ${STORE.text}; CrazyGames.SDK.init().then(() => void (window.store = hosts.openStore(CrazyGames.SDK.data)))`;
}

/** As in a browser, its only own properties are the stored values. */
class MemoryStorage {
  #used = 0;
  #room = Infinity;

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    const used = this.#used - this.#sizeOf(key) + key.length + text.length;
    if (used > this.#room) throw new DOMException("full", "QuotaExceededError");
    this.#used = used;
    this[key] = text;
  }

  removeItem(key) {
    this.#used -= this.#sizeOf(key);
    delete this[key];
  }

  fill() {
    this.#room = this.#used;
  }

  #sizeOf(key) {
    return Object.hasOwn(this, key) ? key.length + this[key].length : 0;
  }
}

function writeTo(storage, values) {
  for (const [key, text] of Object.entries(values)) {
    if (text === null) storage.removeItem(key);
    else storage.setItem(key, text);
  }
}

export class Device {
  storage = new MemoryStorage();
  isBlocked = false;
  /** The time that the device's clock has stopped at, if it has. */
  time;
  #window;

  /** Starts a visit, in which the portal hands over `account`. The other options are the stand-in's. */
  async visit(account = {}, options = {}) {
    const device = this;
    const events = new EventTarget();
    this.#window = createContext({
      crypto,
      setTimeout,
      clearTimeout,
      TextEncoder,
      URL,
      URLSearchParams,
      Date: { now: () => this.time ?? Date.now() },
      document: new EventTarget(),
      addEventListener: events.addEventListener.bind(events),
      dispatchEvent: events.dispatchEvent.bind(events),
      get localStorage() {
        if (device.isBlocked) throw new DOMException("denied", "SecurityError");
        return device.storage;
      },
    });
    await runInContext(`var window = globalThis; ${openingStore({ account, ...options })}`, this.#window);
    return this;
  }

  /** Stores each text, or removes it for `null`. Gives what the portal saves if the player leaves at that point. */
  write(values) {
    writeTo(this.#window.store, values);
    return this.account();
  }

  /** Writes as the game does when the SDK is blocked. */
  writeWithoutSdk(values) {
    writeTo(this.storage, values);
  }

  account() {
    this.#window.dispatchEvent(new Event("pagehide"));
    return { ...this.#window.sdk.memory };
  }

  bytesSaved() {
    return this.#window.sdk.bytesSaved;
  }

  /** Every value that the game would find. */
  values() {
    const { store } = this.#window;
    const values = {};
    for (let place = 0, key; (key = store.key(place)) !== null; place++) {
      if (key.startsWith("tamarack.")) values[key] = store.getItem(key);
    }
    return values;
  }
}
