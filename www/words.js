// The catalogue in use. It is JavaScript because the browser's `Intl` knows every language's plurals, numbers and lists.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { firstWeekday, playersLocale, suitingCodes } from "./locale.js";

/** The language that has every message. */
const FALLBACK = "en";
/** Ratings and counts read better without a separator of thousands. */
const NUMBERS = { useGrouping: false };

/** The scripts that run from right to left, and the invisible marks that steer the direction of text. */
const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}\p{Bidi_Control}]/u;
/** Text between these two finds its own direction, and has no effect on the text around it. */
const ISOLATE = "\u2068";
const END_ISOLATE = "\u2069";
const ISOLATION_MARKS = /[\u2066-\u2069]/g;
const ONE_ISOLATE = /^\u2068([^\u2069]*)\u2069$/;

/** A language that is picked outweighs the address that the tab has, so that a reload does not undo the choice. */
const PICKED = `tamarack.language${location.search}`;

/**
 * Storage may be blocked, and what it holds damaged.
 * @param {() => unknown} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} name */
const listed = (name) => new URLSearchParams(document.querySelector(`meta[name=${name}]`)?.getAttribute("content")?.trim());

/**
 * The codes of this build's catalogues that suit a language tag, the best first.
 * @param {unknown} tag
 */
export const cataloguesFor = (tag) => (typeof tag === "string" ? suitingCodes(tag, [...listed("tamarack-languages").keys()]) : []);

/**
 * The codes of the languages to try, the most wanted first.
 * @param {import("./hosts/host.js").Host} host
 */
export function wantedLanguages(host) {
  // `Settings` in profile/settings.rs writes it.
  const stored = attempt(() => JSON.parse((host.store ?? localStorage).getItem("tamarack.settings") ?? "").value.language);
  const addressed = new URLSearchParams(location.search).getAll("lang").reverse();
  const picked = addressed.length > 0 && attempt(() => sessionStorage.getItem(PICKED));
  const asked = [picked, ...addressed, stored, listed("tamarack-defaults").get("lang")];
  return [...new Set([...asked, host.language, ...navigator.languages, FALLBACK].flatMap(cataloguesFor))];
}

/** A number that takes its plural from the catalogue's language, and its digits and marks from the player's locale. */
class LocalNumber extends FluentNumber {
  /**
   * @param {number} value
   * @param {Intl.NumberFormat} format
   */
  constructor(value, format) {
    super(value, NUMBERS);
    this.format = format;
  }

  toString() {
    return this.format.format(this.value);
  }
}

/** `Words` in browser/words.rs is its other side. */
export class Words {
  /** The code of the language in use, and of the one that was last asked for. */
  language = "";
  wanted = "";
  /** The full tag of the language in use, as in `pt-BR`. */
  tag = FALLBACK;
  /** The tag that dates and numbers follow, and the day on which its week begins, from 0 for Monday. */
  locale = FALLBACK;
  firstWeekday = 0;
  /** Called whenever texts would come out differently. */
  onChange = () => {};
  #bundle = new FluentBundle(FALLBACK);
  #lists = new Intl.ListFormat(FALLBACK);
  #numbers = new Intl.NumberFormat(FALLBACK, NUMBERS);
  #gap = " ";
  /** @type {FluentBundle | undefined} */
  #fallback;
  #hasAskedForFallback = false;
  #fetchText;

  /** @param {(name: string) => Promise<string>} fetchText */
  constructor(fetchText) {
    this.#fetchText = fetchText;
  }

  /** @param {string} code */
  async #load(code) {
    const bundle = new FluentBundle(code, { useIsolating: false });
    bundle.addResource(new FluentResource(await this.#fetchText(`${code}.ftl`)));
    if (!bundle.hasMessage("end-of-catalogue")) throw new Error(`${code}.ftl is cut short`);
    return bundle;
  }

  /**
   * Speaks the first of these languages that can be loaded, and fails if none can.
   * @param {string[]} codes
   */
  async speak(codes) {
    const wanted = (this.wanted = codes[0]);
    for (const code of codes) {
      const bundle = await this.#load(code).catch(() => undefined);
      if (this.wanted !== wanted) return;
      if (bundle) return this.#use(code, bundle);
    }
    throw new Error("no language could be loaded");
  }

  /**
   * Speaks the language that the player has picked, and fails if it cannot be loaded.
   * @param {string} code
   */
  async pick(code) {
    await this.speak([code]);
    if (location.search.includes("lang=")) attempt(() => sessionStorage.setItem(PICKED, this.language));
  }

  /**
   * @param {string} code
   * @param {FluentBundle} bundle
   */
  #use(code, bundle) {
    this.#bundle = bundle;
    this.language = code;
    this.tag = bundle.hasMessage("language-tag") ? this.format("language-tag") : code;
    this.#gap = bundle.hasMessage("between-sentences") ? this.format("between-sentences") : " ";
    this.#lists = new Intl.ListFormat(this.tag, { style: "narrow" });
    const locale = playersLocale(this.tag);
    this.locale = locale.toString();
    this.firstWeekday = firstWeekday(locale);
    this.#numbers = new Intl.NumberFormat(this.locale, NUMBERS);
    this.#announce();
  }

  #announce() {
    document.documentElement.lang = this.tag;
    for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-words]"))) {
      // Its other data are the message's variables.
      const { words, ...values } = /** @type {Record<string, string>} */ (element.dataset);
      element.textContent = this.format(words, values);
    }
    document.querySelector("meta[name=description]")?.setAttribute("content", this.format("page-description"));
    const manifest = document.querySelector("link[rel=manifest]");
    manifest?.setAttribute("href", manifest.getAttribute("href")?.replace(/manifest-[\w-]+/, `manifest-${this.language}`) ?? "");
    this.onChange();
  }

  /**
   * A message that the catalogue lacks, or gets wrong, is said in English as soon as that has loaded.
   * @param {string} id
   * @param {Record<string, string | number>} [values]
   */
  format(id, values = {}) {
    const entries = Object.entries(values).map(([name, value]) => [name, typeof value === "number" ? new LocalNumber(value, this.#numbers) : value]);
    for (const bundle of [this.#bundle, this.#fallback]) {
      const [pattern, errors] = [bundle?.getMessage(id)?.value, /** @type {Error[]} */ ([])];
      const text = pattern && bundle?.formatPattern(pattern, Object.fromEntries(entries), errors);
      if (typeof text === "string" && errors.length === 0) return text.replaceAll("\n", bundle === this.#bundle ? this.#gap : " ");
    }
    if (!this.#hasAskedForFallback) this.#loadFallback();
    return "…";
  }

  async #loadFallback() {
    this.#hasAskedForFallback = true;
    this.#fallback = await this.#load(FALLBACK).catch(() => undefined);
    this.#announce();
  }

  /** @param {number} value */
  number(value) {
    return this.#numbers.format(value);
  }

  /**
   * Makes a name fit to stand in a sentence or a list. One that runs from right to left would otherwise take the numbers,
   * punctuation and names beside it along. Any other text gets no marks, so that it can be matched as it looks.
   * @param {string} text
   */
  isolate(text) {
    if (!RIGHT_TO_LEFT.test(text)) return text;
    // A mark of the name's own could end the isolation early.
    return ISOLATE + text.replace(ISOLATION_MARKS, "") + END_ISOLATE;
  }

  /** @param {string[]} items */
  list(items) {
    return this.#lists.format(items);
  }

  /** @param {string[]} sentences */
  join(sentences) {
    // A name that stands alone needs no marks, and they would hide its direction from its element.
    return sentences.join(this.#gap).replace(ONE_ISOLATE, "$1");
  }
}
