// The campers as WebAssembly: both builds against the native lab, the worker's protocol, and the nets' downloads.

import { readdirSync, readFileSync } from "node:fs";
import { askWorker, asset, BENCH_GAMES, serveCampers } from "./support/campers.js";
import { expect, test } from "./support/game.js";
import { lab } from "./support/lab.js";

const SEED = "18446744073709551615";
const NODES = 30_000;
const [DUEL, CROWD] = [BENCH_GAMES[0], BENCH_GAMES[7]];

const question = (game, level) => ({ game, level, seed: SEED, nodes: NODES });
const everywhere = (levels) => BENCH_GAMES.flatMap((game) => levels.map((level) => question(game, level)));
const natively = ({ game, level }) => lab(["best", Number(level) ? "--camper" : "--level", level, "--seed", SEED, "--nodes", `${NODES}`], game);

test.describe("the worker", () => {
  let site;
  test.beforeEach(async ({ page }) => (site = await serveCampers(page)));
  test.afterEach(() => site.stop());

  const fetched = (suffix) => [...site.sent.keys()].filter((name) => name.endsWith(suffix));
  const movesOf = async (page, build, questions) => {
    const { replies } = await askWorker(page, `${build}.js`, questions);
    return replies.map(({ move }) => move);
  };

  for (const build of ["simd", "scalar"]) {
    test(`chooses the native lab's moves with the ${build} build, and fetches no other`, async ({ page }) => {
      const questions = everywhere(["easy", "3", "medium", "8", "10", "hard"]);
      expect(await movesOf(page, build, questions)).toEqual(questions.map(natively));
      expect(fetched(".wasm")).toEqual([`camper-${build}.wasm`]);
    });
  }

  test("fits its widest searches into 32 MB", async ({ page }) => {
    const questions = BENCH_GAMES.slice(-4).map((game) => ({ ...question(game, "hard"), nodes: 15_000_000 }));
    const { replies } = await askWorker(page, "simd.js", questions);
    expect(replies.filter(({ move }) => !move)).toEqual([]);
    expect(replies.at(-1).bytes).toBeLessThan(32_000_000);
  });

  test("names what is wrong with a question, and carries on", async ({ page }) => {
    const good = { id: 7, ...question(DUEL, "medium") };
    const bad = [
      [null, "object"],
      [{ id: 7 }, "missing field"],
      [{ ...good, game: "hello" }, "a position has 17 rows"],
      [{ ...good, level: "expert" }, '"expert" is not a camper'],
      [{ ...good, level: "13" }, '"13" is not a camper'],
      [{ ...good, seed: "-1" }, "a seed is a whole number"],
    ];
    const { greeting, replies } = await askWorker(page, "worker.js", [...bad.map(([question]) => question), good]);
    expect(greeting).toEqual({ ready: true });
    expect(replies).toEqual([
      ...bad.map(([, cause]) => ({ error: expect.stringContaining(cause) })),
      expect.objectContaining({ id: 7, move: natively(good) }),
    ]);
  });

  test("says so if the SIMD build does not come, and fetches no other", async ({ page, context }) => {
    await context.route("**/camper-simd.wasm", (route) => route.abort());
    const { greeting } = await askWorker(page, "worker.js", []);
    expect(greeting).toEqual({ error: expect.any(String) });
    expect(fetched(".wasm")).toEqual([]);
  });

  test("fetches a net only when a game needs it, and keeps it for that game", async ({ page, context }) => {
    let requested;
    await context.route("**/*.net", (route) => (requested.push(route.request().url().split("/").pop()), route.continue()));
    const netsFor = async (...questions) => {
      requested = [];
      expect(await movesOf(page, "worker", questions)).toEqual(questions.map(natively));
      return requested;
    };
    expect(await netsFor(question(DUEL, "easy"))).toEqual([]);
    expect(await netsFor(question(DUEL, "medium"), question(DUEL, "hard"))).toEqual(["duel-classic.net"]);
    expect(await netsFor(question(CROWD, "hard"))).toEqual(["six-classic.net"]);
  });
});

for (const build of ["camper-simd.wasm", "camper-scalar.wasm"]) {
  test(`${build} holds no net`, () => {
    const module = readFileSync(asset(build));
    const nets = readdirSync(asset("")).filter((name) => name.endsWith(".net"));
    // An optimiser may cut a file up at its runs of zeros, so a short piece is looked for.
    const isInside = (name) => {
      const net = readFileSync(asset(name));
      return module.includes(net.subarray(net.length >> 1).subarray(0, 32));
    };
    expect(nets).toContain("duel-classic.net");
    expect(nets.filter(isInside)).toEqual([]);
  });
}

for (const [what, spoil] of [
  ["does not come", (route) => route.abort()],
  ["is cut short", (route, net) => route.fulfill({ body: net.subarray(0, net.length >> 1) })],
]) {
  test(`a net that ${what} gives a message, and Try again works`, async ({ game, context }) => {
    await context.route("**/duel-classic.net", (route) => spoil(route, readFileSync(asset("duel-classic.net"))));
    await game.open({ players: 2, level: "medium", speed: "instant" });
    await game.tap("N1 M5");
    await expect(game.status).toContainText("The campers could not be loaded");
    await context.unrouteAll();
    await game.press("Try again");
    await expect(game.status).toContainText(/Your move\. \w+ moved/);
  });
}
