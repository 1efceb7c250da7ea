// Makes a host of a portal's SDK, and does without whatever the SDK fails to give in time.

import { attempt } from "./attempt.js";
import { reportPlay } from "./play.js";
import { openStore } from "./store.js";

/** @typedef {import("./host.js").Portal} Portal */

/** It runs while the game downloads. An SDK that comes later is still told of play. */
const PATIENCE_MS = 5_000;
/** Portals pass on no fragment, so it travels as this parameter of their links. */
const LINK = "link";
/** Short, because a browser opens its share sheet only within a few seconds of the player's press. */
const LINK_PATIENCE_MS = 2_000;

/**
 * @param {number} ms
 * @returns {Promise<undefined>}
 */
const timeout = (ms) => new Promise((giveUp) => setTimeout(giveUp, ms));

/** @param {string} src */
function loadScript(src) {
  return new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })));
}

/**
 * The link with the parameter that carries `value` at its end, since a pasted link is read from its `#` onwards.
 * @param {URL} link
 * @param {string} value
 */
function withValueLast(link, value) {
  for (const [name, text] of [...link.searchParams]) {
    // Poki gives the parameter a prefix. CrazyGames may pack it into one of its own.
    if (text !== value && new URLSearchParams(text).get(LINK) !== value) continue;
    link.searchParams.delete(name);
    link.searchParams.append(name, text);
  }
  return link.href;
}

/**
 * @param {Portal | undefined} portal
 * @param {string} fragment
 */
async function askForLink(portal, fragment) {
  if (!portal) return undefined;
  const value = `#${fragment}`;
  try {
    const answer = await Promise.race([portal.link({ [LINK]: value }), timeout(LINK_PATIENCE_MS)]);
    // An SDK that cannot make a link may answer with a sentence.
    const link = new URL(answer ?? "");
    return /^https?:$/.test(link.protocol) ? withValueLast(link, value) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} script The address of the SDK.
 * @param {() => Promise<Portal>} open Initialises it, once the script has run.
 * @returns {Promise<import("./host.js").Host>}
 */
export async function connectPortal(script, open) {
  const opened = loadScript(script).then(open).catch(() => undefined);
  const portal = await Promise.race([opened, timeout(PATIENCE_MS)]);
  return {
    language: attempt(() => portal?.language()),
    // Each portal has a fullscreen button of its own.
    defaults: "fullscreen=off",
    fragment: attempt(() => portal?.parameter(LINK)?.match(/^#.+/)?.[0]),
    link: (fragment) => askForLink(portal, fragment),
    store: attempt(() => portal?.data && openStore(portal.data)),
    ...reportPlay(opened),
  };
}
