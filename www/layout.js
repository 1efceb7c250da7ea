// Where the board and the controls go, for the poster, which cannot wait for the game to say.
// This repeats crates/play/src/context/layout.rs, which explains it. tests/poster.spec.js checks that the two agree.

/** In hole spacings: the board, and its holes without the rim. */
export const BOARD = { x: 13.5, y: 15.5 };
const HOLES = { x: 13, y: 8 * Math.sqrt(3) + 1 };

const AMPLE_SPACING = 30;
const SMALLEST_TARGET = 24;
const CRAMPED_SPACING = 20;
const TALLEST_CONTROLS = 18;
const STATUS_AND_SHELF = 8.25;

/** In rem. */
const ROOMS = {
  full: { above: 3.5, leastBelow: 16, columnWidth: 19, columnHeight: 34 },
  compact: { above: 2.75, leastBelow: 10.375, columnWidth: 16, columnHeight: 21 },
  folded: { above: 0, leastBelow: 10.375, columnWidth: 16, columnHeight: 0 },
  scrolling: { above: 0, leastBelow: 10.375, columnWidth: 16, columnHeight: 0 },
};

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * The pixels between holes for the largest board that fits an area.
 * @param {number} width
 * @param {number} height
 */
export function holeSpacing(width, height) {
  const fitting = (/** @type {typeof BOARD} */ size) => Math.min(width / size.x, height / size.y);
  return Math.max(fitting(BOARD), Math.min(fitting(HOLES), SMALLEST_TARGET), 1);
}

/**
 * The best arrangement for a screen whose text is `rem` pixels high. Its lengths are in pixels.
 * @param {number} width
 * @param {number} height
 * @param {number} rem
 */
export function bestLayout(width, height, rem) {
  /**
   * @param {"portrait" | "landscape"} shape
   * @param {keyof ROOMS} room
   */
  function layoutWith(shape, room) {
    const isPortrait = shape === "portrait";
    const above = ROOMS[room].above * rem;
    const leastBelow = ROOMS[room].leastBelow * rem;
    const column = ROOMS[room].columnWidth * rem;
    const spacing = isPortrait ? holeSpacing(width, height - above - leastBelow) : holeSpacing(width - column, height);
    const spare = { x: width - BOARD.x * spacing, y: height - BOARD.y * spacing };
    const below = clamp(spare.y - above, leastBelow, TALLEST_CONTROLS * rem);
    const lakeside = Math.max(0, isPortrait ? spare.y - below : spare.x - Math.max(column, 0.42 * spare.x));
    const hasTitle = isPortrait ? room === "full" && width >= 22 * rem : spare.x - column >= 6 * rem;
    return { shape, room, spacing, above, below, column, lakeside, hasTitle };
  }

  const isWide = layoutWith("landscape", "compact").spacing > layoutWith("portrait", "folded").spacing;
  const shape = isWide ? "landscape" : "portrait";
  const tightest = layoutWith(shape, "folded");
  if (width < 19 * rem || height < 17 * rem || tightest.spacing < CRAMPED_SPACING) {
    const aboveStatus = holeSpacing(width, height - STATUS_AND_SHELF * rem);
    const spacing = aboveStatus >= CRAMPED_SPACING ? aboveStatus : holeSpacing(width, Math.max(height, AMPLE_SPACING * BOARD.y));
    return { ...layoutWith("portrait", "scrolling"), spacing, lakeside: 0 };
  }
  const leastSpacing = Math.min(clamp(0.96 * tightest.spacing, SMALLEST_TARGET, AMPLE_SPACING), tightest.spacing);
  const roomier = [layoutWith(shape, "full"), layoutWith(shape, "compact")];
  return roomier.find(({ room, spacing }) => spacing >= leastSpacing && (!isWide || ROOMS[room].columnHeight * rem <= height)) ?? tightest;
}
