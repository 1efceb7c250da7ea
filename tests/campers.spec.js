// The campers as WebAssembly: both builds against the native lab, and the worker's protocol.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { askBuild, askWorker, BENCH_GAMES } from "./support/campers.js";
import { lab } from "./support/lab.js";
import { DIST, serve } from "./support/server.js";

const SEED = "18446744073709551615";
const NODES = 30_000;
const assets = () => join(DIST, dirname(readdirSync(DIST, { recursive: true }).find((file) => file.endsWith("camper-simd.js"))));
const natively = ({ game, level }) => lab(["best", "--level", level, "--seed", SEED, "--nodes", `${NODES}`], game);

let site;
test.beforeEach(async ({ page }) => {
  // The site's own policy forbids the bare worker that these tests make.
  site = await serve(assets(), { policy: "" });
  // Any document of the same origin can start the worker.
  await page.goto(`${site.url}worker.js`);
});
test.afterEach(() => site.stop());

for (const build of ["camper-simd", "camper-scalar"]) {
  test(`${build} chooses the same moves as the native lab`, async ({ page }) => {
    const levels = ["easy", "medium", "hard"];
    const questions = BENCH_GAMES.flatMap((game) => levels.map((level) => ({ game, level, seed: SEED, nodes: NODES })));
    const { answers } = await askBuild(page, site.url + build, questions);
    expect(answers.map(({ move }) => move)).toEqual(questions.map(natively));
  });

  test(`${build} stays within its share of the download`, () => {
    const gzipped = (suffix) => gzipSync(readFileSync(join(assets(), build + suffix))).length;
    expect(gzipped(".js") + gzipped(".wasm")).toBeLessThanOrEqual(95_000);
  });
}

test("the widest searches fit 32 MB", async ({ page }) => {
  const questions = BENCH_GAMES.map((game) => ({ game, level: "hard", seed: SEED, nodes: 15_000_000 }));
  const { bytes } = await askBuild(page, `${site.url}camper-simd`, questions.slice(-4));
  expect(bytes).toBeLessThan(32_000_000);
});

test("the worker answers, names what is wrong with a question, and carries on", async ({ page }) => {
  const good = { id: 7, game: BENCH_GAMES[0], level: "medium", seed: SEED };
  const questions = [null, { ...good, game: "hello" }, { ...good, level: "expert" }, { ...good, seed: "-1" }, good];
  const posts = await askWorker(page, `${site.url}worker.js`, questions);
  expect(posts.map(({ data }) => data)).toEqual([
    { ready: true },
    ...["a question needs", "17 rows", "easy, medium or hard", "seed"].map((cause) => ({ error: expect.stringContaining(cause) })),
    { id: 7, move: natively(good) },
  ]);
});

test("the worker fetches only the SIMD build, and says so if that fails", async ({ page, context }) => {
  const fetched = [];
  await context.route("**/*.wasm", (route) => {
    fetched.push(route.request().url());
    return route.abort();
  });
  const [first] = await askWorker(page, `${site.url}worker.js`, []);
  expect(first.data).toEqual({ error: expect.any(String) });
  expect(fetched).toEqual([`${site.url}camper-simd.wasm`]);
});
