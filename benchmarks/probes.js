// Functions that run inside the page while it is measured.

/** In the page or the painter's worker: counts timers, frames and canvas clearings, and notes the frames that paint. */
export function instrumentThread() {
  const counts = (self.counts = { timers: 0, frames: 0, paints: 0 });
  let frameStart;
  for (const [name, kind] of [["setTimeout", "timers"], ["setInterval", "timers"], ["requestAnimationFrame", "frames"]]) {
    const schedule = self[name].bind(self);
    self[`plain_${name}`] = schedule;
    self[name] = (run, ...rest) => schedule((...args) => (counts[kind]++, ([frameStart] = args), run(...args)), ...rest);
  }
  const { prototype } = self.CanvasRenderingContext2D ?? self.OffscreenCanvasRenderingContext2D;
  const { clearRect } = prototype;
  prototype.clearRect = function (...args) {
    counts.paints++;
    self.onPaint?.(performance.timeOrigin + frameStart);
    clearRect.apply(this, args);
  };
}

/** What `instrumentThread` counts in the next `ms`. */
export async function countDuring(ms) {
  const before = { ...self.counts };
  await new Promise((resolve) => self.plain_setTimeout(resolve, ms));
  return Object.fromEntries(Object.keys(before).map((kind) => [kind, self.counts[kind] - before[kind]]));
}

/** Before the page's own scripts: collects long tasks, and notes when Play appears. */
export function instrument() {
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  window.pressable = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-screen=start], [data-screen=play]")) return;
      observer.disconnect();
      // Once the frame that shows it is done, and the thread is free for a press.
      window.plain_requestAnimationFrame(() => window.plain_setTimeout(() => resolve(performance.now())));
    }).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
  });
}

/** When Play can be pressed, and when the wood and the scenery have been painted, which gives each canvas its size. */
export async function timeLoading() {
  const times = [await window.pressable];
  for (const id of ["wood", "scenery"]) {
    while (document.getElementById(id).height === 150) await new Promise(window.plain_requestAnimationFrame);
    times.push(performance.now());
  }
  return times;
}

/** In the page: notes when the next press comes, and when the first frame after it starts. */
export function watchNextPress() {
  self.pressed = new Promise((resolve) => {
    const note = ({ timeStamp }) =>
      self.plain_requestAnimationFrame((frame) => resolve([timeStamp, frame].map((time) => performance.timeOrigin + time)));
    addEventListener("pointerdown", note, { once: true });
  });
}

/** In the thread that paints: notes when the next frame that paints starts, and when it has been handed on. */
export function watchNextPaint() {
  self.painted = new Promise((resolve) => {
    self.onPaint = (frame) => {
      self.onPaint = undefined;
      self.plain_setTimeout(() => resolve([frame, performance.timeOrigin + performance.now()]));
    };
  });
}

/** Waits until the page has nothing to do. Chromium may not notice that before its next frame, hence the limit. */
export function idle() {
  return new Promise((resolve) => requestIdleCallback(() => resolve(), { timeout: 500 }));
}

/** The middle of an element. */
export function centreOf(selector) {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Waits until the status matches, and returns it. */
export function statusWith(pattern) {
  const status = document.querySelector("#status");
  return new Promise((resolve) => {
    const check = () => pattern.test(status.textContent) && (observer.disconnect(), resolve(status.textContent));
    const observer = new MutationObserver(check);
    observer.observe(status, { subtree: true, childList: true });
    check();
  });
}

/** In the page or the painter's worker: notes the size of the module's memory, from which it reads all its text. */
export function watchModuleMemory() {
  const { decode } = TextDecoder.prototype;
  TextDecoder.prototype.decode = function (bytes) {
    self.moduleBytes = bytes?.buffer.byteLength ?? self.moduleBytes;
    return decode.call(this, bytes);
  };
}

/** Plays whole games as a newcomer would, always making the move that gains most rows. */
export async function playGames(games) {
  const status = document.querySelector("[role=status]");
  const offering = (what) => [...document.querySelectorAll("[data-active]")].filter((hole) => what.test(hole.ariaLabel));
  const row = (hole) => hole.dataset.hole.charCodeAt(0);
  const isOver = () => /wins?[.!]|draw/.test(status.textContent);
  const myTurn = () =>
    new Promise((resolve) => {
      const check = () => (isOver() || status.textContent.includes("Your move")) && (observer.disconnect(), resolve());
      const observer = new MutationObserver(check);
      observer.observe(status, { subtree: true, childList: true });
      check();
    });
  for (let game = 0; game < games; game++) {
    for (await myTurn(); !isOver(); await myTurn()) {
      // The rearmost few will do, and keep the run short.
      const moves = offering(/Pick up/).slice(-3).flatMap((from) => {
        from.click();
        const marks = offering(/here/);
        from.click();
        return marks.map((to) => ({ from, to, gain: row(from) - row(to) + Math.random() }));
      });
      const { from, to } = moves.reduce((best, move) => (move.gain > best.gain ? move : best));
      for (const target of [from, to, document.querySelector("#end-turn")]) target.click();
    }
    document.querySelector("#play-again").click();
  }
}

/** Opens the newest finished game, and times its analysis by the caption. */
export function timeReview() {
  const [caption, start, times] = [document.querySelector("#lead-caption"), performance.now(), {}];
  return new Promise((resolve) => {
    new MutationObserver(() => {
      const [, done, moves] = caption.textContent.match(/(\d+) of (\d+)/) ?? [];
      const elapsed = Math.round(performance.now() - start);
      if (!moves) resolve({ ...times, all: elapsed });
      else if (done === "1") Object.assign(times, { first: elapsed, moves });
    }).observe(caption, { childList: true });
    document.querySelector("#finished-games button").click();
  });
}
