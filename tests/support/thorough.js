// THOROUGH=1 adds the tests that repeat a check: at further sizes, in further languages, on the second portal.
// Every feature and every kind of fault keeps a test without it.

import { HOME_STRETCH, START } from "./positions.js";

export const THOROUGH = process.env.THOROUGH === "1";

/** These further cases in a thorough run, and otherwise none. */
export const ifThorough = (...cases) => (THOROUGH ? cases : []);

/** Where a game begins if it is played to its end only to try another input, browser or build. */
export const LONG_GAME = THOROUGH ? START : HOME_STRETCH;
