// Tells a portal when play starts and stops, and holds the game for its breaks.

import { attempt } from "./attempt.js";
import { lockInput } from "./lock.js";

/** How long a break may take to start, and then to end, before the game goes on without it. */
const START_PATIENCE_MS = 5_000;
const END_PATIENCE_MS = 60_000;

/**
 * @param {Promise<import("./host.js").Portal | undefined>} opened
 * @returns {Pick<import("./host.js").Host, "hear" | "listen">}
 */
export function reportPlay(opened) {
  /** @type {import("./host.js").Portal | undefined} It is set once both it and the game are ready. */
  let portal;
  /** @type {import("./host.js").Obey} */
  let obey;
  /** @type {(() => void) | undefined} It is set while the game is held. */
  let unlock;
  const game = { isPlaying: false, isBreakDue: false, hasHadInput: false };
  const sdk = { isPlaying: false, hasPlayed: false, isMuted: false, isOnBreak: false, isResting: false };

  const applyMute = () => obey(unlock || sdk.isMuted ? "tamarack:mute" : "tamarack:unmute");

  /** @param {boolean} isPlaying */
  function report(isPlaying) {
    if (sdk.isPlaying === isPlaying || sdk.isResting) return;
    sdk.isPlaying = isPlaying;
    sdk.hasPlayed = true;
    attempt(() => (isPlaying ? portal?.startPlay() : portal?.stopPlay()));
    if (!isPlaying && portal?.restMs) rest(portal.restMs);
  }

  /** @param {number} ms */
  function rest(ms) {
    sdk.isResting = true;
    setTimeout(() => {
      sdk.isResting = false;
      catchUp();
    }, ms);
  }

  function hold() {
    report(false);
    unlock ??= lockInput();
    obey("tamarack:pause");
    applyMute();
  }

  function release() {
    if (!unlock) return;
    unlock();
    unlock = undefined;
    obey("tamarack:resume");
    applyMute();
  }

  async function takeBreak() {
    let timer = 0;
    let isOver = false;
    const holdFor = (/** @type {number} */ ms) => {
      clearTimeout(timer);
      timer = setTimeout(release, ms);
      hold();
    };
    sdk.isOnBreak = true;
    holdFor(START_PATIENCE_MS);
    try {
      // One that starts after the game has gone on holds it again.
      await portal?.takeBreak(() => isOver || holdFor(END_PATIENCE_MS));
    } catch {
      // A break that fails is over too.
    }
    [isOver, sdk.isOnBreak] = [true, false];
    clearTimeout(timer);
    release();
  }

  function catchUp() {
    // A break waits for play, because an open dialog would cover it.
    if (game.isBreakDue && game.isPlaying) {
      game.isBreakDue = false;
      if (sdk.hasPlayed && !sdk.isOnBreak) takeBreak();
    }
    if (portal) report(game.isPlaying && !unlock && (game.hasHadInput || !portal.waitsForInput));
  }

  function noteInput() {
    game.hasHadInput = true;
    catchUp();
  }

  return {
    hear({ type }) {
      if (type === "playing" || type === "idle") game.isPlaying = type === "playing";
      if (type === "between-games") game.isBreakDue = true;
      // The game is in mid-update, and may have more to say.
      queueMicrotask(catchUp);
    },
    async listen(obeyHost) {
      obey = obeyHost;
      // A screen reader may send a click alone.
      for (const kind of ["pointerdown", "keydown", "click"]) addEventListener(kind, noteInput, { capture: true, once: true });
      portal = await opened;
      attempt(() => portal?.finishLoading());
      attempt(() =>
        portal?.watchMute?.((isMuted) => {
          sdk.isMuted = isMuted;
          applyMute();
        }),
      );
      catchUp();
    },
  };
}
