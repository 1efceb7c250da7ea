// Gestures that Playwright has no word for: several fingers at once, and taps at exact times.

/** Fingers that stay down until told otherwise. Each is a point with an `id`. */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const between = (from, to, share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  return {
    /** Takes every finger that is down from now on. */
    down: (...points) => send("touchStart", points),
    /** Takes the fingers to lift. With none, all are lifted. */
    up: (...points) => send("touchEnd", points),
    /** Puts a finger on the start of each `[from, to]`, slides them all to the ends, and lifts them. */
    async slide(...strokes) {
      const at = (share) => strokes.map(([from, to], id) => ({ id, ...between(from, to, share) }));
      for (let count = 1; count <= strokes.length; count++) await send("touchStart", at(0).slice(0, count));
      for (let step = 1; step <= 5; step++) await send("touchMove", at(step / 5));
      await send("touchEnd", []);
    },
  };
}

/**
 * Taps, or clicks where there is no touch screen. The events carry their own times, so that a double tap is one on
 * however slow a machine. The first comes well after anything that went before.
 */
export async function timedTaps(page) {
  const devtools = await page.context().newCDPSession(page);
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  let ms = Date.now();
  const tap = async ({ x, y }, gap, clickCount) => {
    ms += gap;
    for (const isDown of [true, false]) {
      const timestamp = (ms + (isDown ? 0 : 30)) / 1000;
      const touch = { type: isDown ? "touchStart" : "touchEnd", touchPoints: isDown ? [{ x, y }] : [], timestamp };
      const mouse = { type: isDown ? "mousePressed" : "mouseReleased", x, y, button: "left", clickCount, timestamp };
      await (hasTouch ? devtools.send("Input.dispatchTouchEvent", touch) : devtools.send("Input.dispatchMouseEvent", mouse));
    }
  };
  const single = (point) => tap(point, 1000, 1);
  /** The second tap may land elsewhere. The system counts it as a repeated click only if it is near the first. */
  const double = async (first, second = first) => {
    await single(first);
    await tap(second, 150, Math.hypot(second.x - first.x, second.y - first.y) < 10 ? 2 : 1);
  };
  /** Double-taps a button, so far across it, and resolves once the page has heard both halves. */
  const twice = async (button, across = 0.5) => {
    await button.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button.boundingBox();
    const heard = await page.evaluateHandle(() => {
      const heard = { clicks: 0 };
      addEventListener("click", () => heard.clicks++, true);
      return heard;
    });
    await double({ x: x + width * across, y: y + height / 2 });
    await page.waitForFunction(({ clicks }) => clicks >= 2, heard);
  };
  return { single, double, twice };
}

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
