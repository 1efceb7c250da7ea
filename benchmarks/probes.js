// Functions that run inside the page while it is measured.

/** Before the page's own scripts: counts timers, frames and canvas clearings, and notes when Play appears. */
export function instrument() {
  const counts = (window.counts = { timers: 0, frames: 0, paints: 0 });
  for (const [name, kind] of [["setTimeout", "timers"], ["setInterval", "timers"], ["requestAnimationFrame", "frames"]]) {
    const schedule = window[name].bind(window);
    window[`plain_${name}`] = schedule;
    window[name] = (run, ...rest) => schedule((...args) => (counts[kind]++, run(...args)), ...rest);
  }
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...args) {
    counts.paints++;
    clearRect.apply(this, args);
  };
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  window.pressable = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-screen=start]")) return;
      observer.disconnect();
      // Once the frame that shows it is done, and the thread is free for a press.
      window.plain_requestAnimationFrame(() => window.plain_setTimeout(() => resolve(performance.now())));
    }).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
  });
}

/** When Play can be pressed, and when the scenery and the finished wood have been painted. */
export async function timeLoading() {
  const pressable = await window.pressable;
  while (!document.querySelector("#scenery").style.width) await new Promise(window.plain_requestAnimationFrame);
  await new Promise((resolve) => window.plain_setTimeout(resolve));
  return [pressable, performance.now()];
}

/** Notes whether the board has been repainted by the end of the first frame after the next press. */
export function watchNextPress() {
  window.marksInTime = new Promise((resolve) => {
    const onPress = () => {
      const before = window.counts.paints;
      window.plain_requestAnimationFrame(() => resolve(window.counts.paints > before));
    };
    addEventListener("pointerdown", onPress, { once: true });
  });
}

/** The middle of one of the holes whose label ends so. */
export function centreOfHole([ending, place]) {
  const { x, y, width } = [...document.querySelectorAll(`[data-hole][aria-label$="${ending}"]`)].at(place).getBoundingClientRect();
  return [x + width / 2, y + width / 2];
}

/** Waits until the player may pick up a marble again. */
export function nextTurn() {
  const headline = document.querySelector("#headline");
  return new Promise((resolve) => {
    const check = () => headline.textContent.includes("Your move") && (observer.disconnect(), resolve());
    const observer = new MutationObserver(check);
    observer.observe(headline, { childList: true });
    check();
  });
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
