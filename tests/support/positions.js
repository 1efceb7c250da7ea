// Positions for tests, in the game's notation.

const ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const ROWS = ROW_LENGTHS.map((length, row) =>
  Array.from({ length }, (_, place) => `${String.fromCharCode(65 + row)}${place + 1}`),
);

/** `marbles` maps each seat to its holes, separated by spaces. */
export function position(marbles, turn, played) {
  const seatAt = (hole) => Object.keys(marbles).find((seat) => marbles[seat].split(" ").includes(hole)) ?? ".";
  return `${ROWS.map((row) => row.map(seatAt).join("")).join("/")} ${turn} ${played}`;
}

export const RED_START = "N1 N2 N3 N4 O1 O2 O3 P1 P2 Q1";
export const BLUE_START = "A1 B1 B2 C1 C2 C3 D1 D2 D3 D4";
export const START = position({ 0: RED_START, 3: BLUE_START }, 0, 0);

/** Red can hop from I1 to I3, I5 and I7, and from L1 to L3 alone. */
export const LADDER = position({ 0: "I1 L1 N1 N2 O1 O2 O3 P1 P2 Q1", 3: "I2 I4 I6 L2 A1 B1 B2 C1 C2 C3" }, 0, 20);

/** Red is about eight good moves from winning, and well ahead of Blue. */
export const HOME_STRETCH = position({ 0: "A1 B1 B2 C2 D2 D4 E6 E8 H4 H6", 3: "F6 F8 I6 J7 K7 L6 L8 M8 N3 O3" }, 0, 52);

/** Red, to move, wins by E5-D1. Otherwise Blue wins by M5-N1. */
export const LAST_MOVES = position({ 0: "A1 B1 B2 C1 C2 C3 D2 D3 D4 E5", 3: "Q1 P1 P2 O1 O2 O3 N2 N3 N4 M5" }, 0, 80);

/** Red passes over its win, and so does Blue. Both come back to where they were. */
export const MISSED_WIN = `${LAST_MOVES} ; E5-E4 M5-M4 E4-E5 M4-M5`;

/** Red has left a marble on its own tip, and Blue needs M5-N1 to fill its home around it. */
export const straggler = (played) =>
  position({ 0: "Q1 I1 I2 I3 I4 I5 I6 I7 I8 I9", 3: "P1 P2 O1 O2 O3 N2 N3 N4 M5 E5" }, 0, played);

/** What storage holds for an ordinary, counted game at this point. One whose id starts with a later letter is newer. */
export function savedGame(id, game) {
  const value = { id, firstId: id, savedAt: id.charCodeAt(0), source: "menu", game, friends: [], level: "easy", seed: "1" };
  return { [`tamarack.game.${id}`]: JSON.stringify({ version: 1, value: { ...value, assisted: false, counted: false } }) };
}

/** The same ending for four. */
export const END_FOR_FOUR = position(
  {
    0: "B1 B2 C1 C2 C3 D2 D3 D4 E5 Q1",
    1: "E10 E11 E12 F10 F11 G10 I1 I2 I3 I4",
    3: "A1 P1 P2 O1 O2 N1 J3 J4 J5 M13",
    4: "M2 M3 M4 L2 L3 K2 K5 K6 K7 E1",
  },
  0,
  160,
);

/** Six players under the 30-move rule, with a long list of counts. Red wins by E5-D1, helped by a blue marble. */
export const CROWDED_END = position(
  {
    0: "B1 B2 C1 C2 C3 D2 D3 D4 E5 Q1",
    1: "E10 E11 E12 F10 F11 G10 I1 I2 I3 I4",
    2: "M10 M11 M12 L10 L11 K10 I5 I6 I7 E13",
    3: "A1 P1 P2 O1 O2 N1 J3 J4 J5 M13",
    4: "M2 M3 M4 L2 L3 K2 K5 K6 K7 E1",
    5: "E2 E3 E4 F2 F3 G2 L6 L7 L8 M1",
  },
  0,
  240,
);

export const LAST_CHAIN = position({ 0: "A1 B1 B2 C1 C2 C3 D2 D3 D4 J5", 3: "I5 G6 E6 Q1 P1 P2 O1 O2 O3 M5" }, 0, 40);

/** Red can win by the three hops from J5 to D1. At its moves 21, 23 and 25 it steps back instead. */
export const MISSED_CHAINS = `${LAST_CHAIN} ;${" J5-K5 M5-M4 K5-J5 M4-M5".repeat(3)}`;

/** What storage holds for a game at a table of friends, with a name for every seat. */
export function savedTable(id, game, names) {
  const colours = ["red", "yellow", "pink", "blue", "green", "white"];
  const players = Object.entries(names).map(([seat, name]) => ({ seat: Number(seat), controller: "person", colour: colours[seat], name }));
  const value = { id, firstId: id, savedAt: 1, game, mode: "friends", seating: { owner: 0, players, isSet: true }, seed: "1" };
  return { [`tamarack.game.${id}`]: JSON.stringify({ version: 2, value: { ...value, weakest: null, assisted: false, counted: false } }) };
}
