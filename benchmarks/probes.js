// Functions that run inside the page. Each is a global there too, so that one may call another.

/** Before the page's own scripts: counts its timers and paints, and notes each of its frames. */
export function instrument() {
  window.plain = { setTimeout: setTimeout.bind(window), nextFrame: requestAnimationFrame.bind(window) };
  const seen = (window.seen = { timers: 0, paints: 0, frames: [] });
  for (const name of ["setTimeout", "setInterval"]) {
    const schedule = window[name];
    window[name] = (run, ...rest) => schedule((...args) => (seen.timers++, run(...args)), ...rest);
  }
  let running;
  window.requestAnimationFrame = (run) => {
    const askedAt = running?.time;
    return window.plain.nextFrame((time) => {
      seen.frames.push((running = { time, askedAt }));
      run(time);
      running = undefined;
    });
  };
  const { drawImage, clearRect } = CanvasRenderingContext2D.prototype;
  for (const draw of [drawImage, clearRect]) {
    CanvasRenderingContext2D.prototype[draw.name] = function (...args) {
      seen.paints++;
      if (running && !running.hasPieces && this.canvas.id === "pieces") {
        running.hasPieces = true;
        window.onPieces?.();
      }
      draw.apply(this, args);
    };
  }
}

/** Resolves to the time at which the first frame that passes `check` is done, and the thread is free again. */
export async function frameWith(check) {
  do await new Promise(window.plain.nextFrame);
  while (!check());
  await new Promise(window.plain.setTimeout);
  return performance.now();
}

/** Waits for a frame that the page has not asked for. */
export function still() {
  let before;
  return frameWith(() => before === (before = window.seen.frames.length));
}

/** The visible button with this name. */
export function button(name) {
  const matches = (button) => (button.ariaLabel ?? button.textContent).trim() === name && button.checkVisibility();
  return [...document.querySelectorAll("button:not([data-hole])")].find(matches);
}

/** A canvas has this height until it is first painted. */
export function isPainted(id) {
  return (document.getElementById(id)?.height ?? 150) !== 150;
}

/** Whether the poster is in place, with its board, its marbles and its scenery. */
export function hasPoster() {
  const hasArrived = (picture) => performance.getEntriesByType("resource").some(({ name }) => name.includes(picture));
  return document.querySelector("#poster [data-shape]") && ["/board.svg", "/marbles.svg", "/camp-"].every(hasArrived);
}

/** From the start of the visit until each stage of loading. */
export async function timeLoading() {
  const [picture, running, painted] = await Promise.all([
    frameWith(() => hasPoster() || isPainted("scenery")),
    frameWith(() => button("Play")?.matches("#page *")),
    frameWith(() => isPainted("wood") && isPainted("scenery")),
  ]);
  return { picture, running, painted };
}

/** From the start of the visit until a marble is in hand, for somebody who presses Play and lifts one as soon as they can. */
export async function timeFirstLift() {
  await frameWith(() => button("Play"));
  button("Play").click();
  await frameWith(() => document.querySelector("[role=status]")?.textContent.includes("Your move"));
  const marble = document.querySelector("[data-hole=N1]");
  marble.click();
  return frameWith(() => marble.ariaLabel.includes("In hand"));
}

/** Waits for the player's turn or the game's end, and says whether it is the first. */
export function nextTurn() {
  return new Promise((resolve) => {
    const check = () => {
      const [found] = document.querySelector("[role=status]")?.textContent.match(/Your move|wins?[.!]|a draw/) ?? [];
      if (!found) return;
      observer.disconnect();
      resolve(found === "Your move");
    };
    const observer = new MutationObserver(check);
    observer.observe(document, { subtree: true, childList: true, characterData: true });
    check();
  });
}

export function centreOf(name) {
  const { x, y, width, height } = document.querySelector(`[data-hole=${name}]`).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Sets `tapTime` to a promise of the time from the next touch to the end of the next frame that paints pieces. */
export function watchNextTap() {
  window.tapTime = new Promise((resolve) => {
    const watch = ({ timeStamp }) => {
      window.onPieces = () => {
        window.onPieces = undefined;
        window.plain.setTimeout(() => resolve(performance.now() - timeStamp));
      };
    };
    addEventListener("pointerdown", watch, { once: true, capture: true });
  });
}

export function endTurn() {
  if (document.querySelector("[role=status]").textContent.includes("Hop again")) button("End turn").click();
}

export function playAgain() {
  button("Play again").click();
}

/** The times between frames that paint pieces, where one has asked for the other, so that pauses do not count. */
export function animationGaps() {
  const painting = window.seen.frames.filter(({ hasPieces }) => hasPieces);
  const times = new Set(painting.map(({ time }) => time));
  return painting.filter(({ askedAt }) => times.has(askedAt)).map(({ time, askedAt }) => time - askedAt);
}

/** The page's timers, frames and paints in the next `ms`. */
export async function countDuring(ms) {
  const count = ({ timers, frames, paints } = window.seen) => [timers, frames.length, paints];
  const before = count();
  await new Promise((resolve) => window.plain.setTimeout(resolve, ms));
  return count().map((after, kind) => after - before[kind]);
}

/** Plays to the end as a newcomer would, making the move that gains most rows. It is quicker than asking the lab. */
export async function playGreedily() {
  const offering = (what) => [...document.querySelectorAll("[data-hole]")].filter((hole) => what.test(hole.ariaLabel));
  const row = (hole) => hole.dataset.hole.charCodeAt(0);
  for (let turn = 0; await nextTurn(); turn++) {
    // The rearmost few will do.
    const moves = offering(/Pick up/).slice(-3).flatMap((from) => {
      from.click();
      const marks = offering(/here/);
      from.click();
      return marks.map((to) => ({ from, to, gain: row(from) - row(to) }));
    });
    const best = moves.filter((move) => moves.every(({ gain }) => gain <= move.gain));
    const { from, to } = best[turn % best.length];
    from.click();
    to.click();
    endTurn();
  }
}

/** Opens the review, and times its first result and its last by the caption. */
export async function timeReview() {
  const progress = () => document.body.textContent.match(/(?:Analysing|Moves checked): (\d+) of (\d+)/)?.slice(1).map(Number);
  const start = performance.now();
  button("Review").click();
  let moves;
  const first = await frameWith(() => ([, moves] = progress() ?? [0])[0] > 0);
  const all = await frameWith(() => !progress());
  return { moves, first: first - start, all: all - start };
}

/** In the page or a worker: notes the size of the module's memory, from which its bindings read all text. */
export function watchModuleMemory() {
  const { decode } = TextDecoder.prototype;
  TextDecoder.prototype.decode = function (bytes) {
    self.moduleBytes = bytes?.buffer.byteLength ?? self.moduleBytes;
    return decode.call(this, bytes);
  };
}
