// Choosing a language, changing it, and whether each fits the smallest screens.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { suitingCodes } from "../www/locale.js";
import { layoutFaults } from "./support/fit.js";
import { FONTS, useFont } from "./support/fonts.js";
import { expect, Game, test } from "./support/game.js";
import { LADDER, savedTable, START } from "./support/positions.js";
import { plainWords, pseudoCatalogue } from "./support/pseudo.js";
import { inProject } from "./support/server.js";
import { ifThorough, THOROUGH } from "./support/thorough.js";
import { eachMode, eachScreen, eachSheet, NAMES } from "./support/tour.js";
import { catalogue, CODES } from "./support/words.js";

/** A tour takes most of a minute, so by default only the language with the longest words gets one. */
const TOURED = process.env.LANGUAGES?.split(" ") ?? ["de"];
const SMALLEST = [{ width: 640, height: 360 }, { width: 320, height: 568 }];

const WORDS_ALONE = buildSync({ entryPoints: [inProject("www/words.js")], bundle: true, format: "esm", write: false }).outputFiles[0].text;

const source = (code) => readFileSync(inProject(`locales/${code}.ftl`), "utf8");
const replace = (page, code, body) => page.route(`**/${code}.ftl`, (route) => route.fulfill({ body, contentType: "text/plain; charset=utf-8" }));

async function expectLanguage(game, code) {
  game.say = catalogue(code);
  await game.loaded();
  await expect(game.page).toHaveTitle(game.say("page-title"));
  await expect(game.page.locator("html")).toHaveAttribute("lang", game.say("language-tag"));
}

/** Walks every screen, and checks each at all of the sizes. */
async function tour(game, page, [...sizes], alsoCheck = async () => {}) {
  test.slow();
  await page.setViewportSize(sizes.at(-1));
  const check = async (where) => {
    // Starting with the size that it has saves half of the repaints.
    for (const size of sizes.reverse()) {
      await page.setViewportSize(size);
      await expect(page.locator("#game")).toHaveAttribute("data-shape", size.width > size.height ? "landscape" : "portrait");
      await expect.configure({ soft: true }).poll(() => page.evaluate(layoutFaults), { message: `${where} at ${size.width}` }).toEqual([]);
    }
    await alsoCheck(where);
  };
  await eachScreen(game, check);
  await eachSheet(game, check);
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await eachMode(game, check);
}

for (const [locale, code] of [["de-AT", "de"], ["zh-TW", "zh-Hant"], ["fi-FI", "en"], ...ifThorough(["zh-SG", "zh"], ["pt-PT", "pt"])]) {
  test.describe(() => {
    test.use({ locale, language: code });

    test(`a browser in ${locale} gets ${code}, and downloads no other catalogue`, async ({ game, page, context }) => {
      const catalogues = [];
      page.on("request", (request) => catalogues.push(...(request.url().match(/[\w-]+\.ftl$/) ?? [])));
      await game.open();
      await expectLanguage(game, code);
      const { data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
      expect([JSON.parse(data).name, catalogues]).toEqual([game.say("page-title"), [`${code}.ftl`]]);
    });
  });
}

test("a tag's script, or else its region, chooses between the two Chinese catalogues", () => {
  for (const tag of ["zh-TW", "zh-HK", "zh-MO", "zh-Hant", "zh-Hant-CN", "ZH-hant", " zh_tw ", "zh_TW.UTF-8"]) {
    expect(suitingCodes(tag, CODES), tag).toEqual(["zh-Hant", "zh"]);
  }
  for (const tag of ["zh", "ZH", "zh-CN", "zh-SG", "zh-Hans", "zh-hans-TW", "zh-"]) {
    expect(suitingCodes(tag, CODES), tag).toEqual(["zh", "zh-Hant"]);
  }
  expect(["en-US@posix", "de-Cyrl", "und", ""].map((tag) => suitingCodes(tag, CODES))).toEqual([["en"], ["de"], [], []]);
});

test("a whole tag works in the address, and a picked script outlasts the visit", async ({ game, page }) => {
  game.say = catalogue("zh-Hant");
  await game.open({ lang: "ZH-hk" });
  await expectLanguage(game, "zh-Hant");
  await expect(game.notice).toBeHidden();
  for (const code of ["zh", "zh-Hant"]) {
    await game.pressApart(page.locator("button:has([href='#icon-globe'])"), catalogue(code)("language-name"));
    await expectLanguage(game, code);
    await expect(page.locator("link[rel=manifest]")).toHaveAttribute("href", new RegExp(`/manifest-${code}.json$`));
  }
  await game.open();
  await expectLanguage(game, "zh-Hant");
});

test("the globe changes the language in the middle of a move, and the choice outlasts the visit", async ({ game, page }) => {
  await game.openAt(LADDER);
  await game.tap("I1 I3");
  await game.pressApart("Menu", "Settings", "Language", "日本語");
  await expect(game.dialog.getByRole("heading", { level: 2 })).toHaveText(catalogue("ja")("settings"));
  await game.keys("Escape");
  await expectLanguage(game, "ja");
  await expect(game.status).toContainText(game.say("open-chain"));
  await expect(game.hole("I5")).toHaveAccessibleName(new RegExp(game.say("tap-hop")));
  await game.pressApart(game.say("end-turn"));
  await game.expectMarble("I3");

  await game.open();
  await expectLanguage(game, "ja");
  await game.pressApart(page.locator("#toolbar button:has([href='#icon-globe'])"), "Svenska");
  await expectLanguage(game, "sv");
  await expect(game.button(game.say("continue"))).toBeVisible();
  game.say = catalogue("en");
  await game.open({ lang: "EN-gb" });
  await expectLanguage(game, "en");
  await expect(game.notice).toBeHidden();
  await game.pressApart("Language", "Deutsch");
  await expectLanguage(game, "de");
  await game.reload();
  await expectLanguage(game, "de");
});

test("a language picked in one tab reaches another at once", async ({ game, context }) => {
  const other = new Game(await context.newPage(), game.site);
  await other.openAt(LADDER);
  await other.tap("I1 I3");
  await game.open();
  await game.pressApart("Language", "Deutsch");
  await expectLanguage(other, "de");
  await expect(other.status).toContainText(other.say("open-chain"));
});

test.describe("in German", () => {
  test.use({ locale: "de", language: "de" });

  test("its own words and the English ones can be typed, and numbers and lists are its own", async ({ game }) => {
    await game.openAt(LADDER);
    await game.keys("t");
    for (const typed of [game.say("typed-moves").split(" ")[0].toUpperCase(), "moves"]) {
      await game.focused().fill("i1");
      await game.keys("Enter");
      await expect(game.status).toContainText("I7, J1 und J2");
      await game.focused().fill(typed);
      await game.keys("Enter");
      await expect(game.status).toContainText(game.say("moves-from", { from: "I1", holes: "H2" }).slice(0, -1));
    }
  });

  test("a message that is missing, or broken, is said in English", async ({ game, page }) => {
    await replace(page, "de", source("de").replace(/^play-second = .*$/m, "").replace(/^learn = .*$/m, "learn = { $nothing }"));
    await game.open();
    for (const name of ["Play second", "Learn", game.say("play")]) await expect(game.button(name)).toBeVisible();
  });

  test("a catalogue that is cut short gives English and a notice, and can be asked for again", async ({ game, page }) => {
    await replace(page, "de", `${source("de").slice(0, 9000)}\n`);
    game.say = catalogue("en");
    await game.open();
    await expect(game.notice).toContainText("That language could not be loaded");
    await page.unrouteAll();
    await game.press("Try again");
    await expectLanguage(game, "de");
    await expect(game.notice).toBeHidden();
  });

  test("a game that cannot load says so in German", async ({ game, page }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto(game.site);
    await expect(page.getByRole("alertdialog")).toContainText(game.say("failure-load"));
  });

  test("a pseudo-language 40% longer shows no English and no clipped text", async ({ game, page }) => {
    await replace(page, "de", pseudoCatalogue());
    game.say = catalogue("de", pseudoCatalogue());
    const typed = NAMES.join(" ").split(" ");
    const english = async () => (await page.evaluate(plainWords)).filter((word) => !typed.includes(word));
    await useFont(page, FONTS.narrow);
    await tour(game, page, [...ifThorough(SMALLEST[0]), SMALLEST[1]], async (where) => expect.soft(await english(), where).toEqual([]));
  });
});

test.describe("a name", () => {
  const INVISIBLE = /\p{Bidi_Control}/u;
  const open = async (game, names) => {
    await game.openWith(savedTable("a", `${START} ; N1-M5`, names));
    await game.loaded();
  };

  /** Runs in the page: the pieces of an element's text in the order that they are seen, from left to right. */
  function inOrderSeen(element, pieces) {
    const left = (piece) => {
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (texts.nextNode() && !texts.currentNode.data.includes(piece));
      const range = new Range();
      range.setStart(texts.currentNode, texts.currentNode.data.indexOf(piece));
      range.setEnd(texts.currentNode, range.startOffset + piece.length);
      return range.getBoundingClientRect().left;
    };
    return pieces.toSorted((one, other) => left(one) - left(other));
  }

  test("that runs from right to left keeps its place in a sentence and in a list", async ({ game, page }) => {
    await open(game, { 0: "שרה", 3: "مريم!" });
    await game.press("Menu", "Your games");
    expect(await game.dialog.locator(".game b").evaluate(inOrderSeen, ["مريم", "שרה"])).toEqual(["שרה", "مريم"]);
    await game.pressApart(game.dialog.locator(".game"));
    await expect(game.status).toContainText("مريم");
    expect(await page.locator("#headline").evaluate(inOrderSeen, ["مريم", "!", "Your"])).toEqual(["Your", "!", "مريم"]);
    expect(await page.locator("#player-list .name").allTextContents()).toEqual(["שרה", "مريم!"]);
  });

  test("that is wider than the screen is broken", async ({ game, page }) => {
    await page.setViewportSize(SMALLEST[1]);
    await useFont(page, FONTS.wide);
    await open(game, { 0: "W".repeat(20), 3: "Åsa" });
    await game.pressApart("Menu", "Your games", game.dialog.locator(".remove"));
    await expect(game.dialog).toContainText("It cannot be brought back");
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  });

  test("that runs from left to right gets no invisible marks", async ({ game, page }) => {
    await open(game, { 0: "Åsa", 3: "さくら" });
    await game.press("Continue");
    await expect(game.status).toContainText("Your move, さくら.");
    expect(await page.locator("#page").innerHTML()).not.toMatch(INVISIBLE);
  });
});

for (const [locale, lang, date, cost, firstWeekday] of [
  ["en-GB", "en", /^Mon,? 11 January$/, "1.5", 0],
  ["es-MX", "es", /^lun,? 11 de enero$/, "1.5", 6],
  ["en-ZA", "de", /^Mo\., 11\. Januar$/, "1,5", 0],
  ["pt-PT", "pt", /^segunda, 11 de janeiro$/, "1,5", 6],
  ...ifThorough(
    ["en-US", "en", /^Mon, January 11$/, "1.5", 6],
    ["es-ES", "es", /^lun, 11 de enero$/, "1,5", 0],
    ["zh-TW", "zh", /^1月11日/, "1.5", 6],
  ),
]) {
  test.describe(() => {
    test.use({ locale, language: lang });

    test(`dates, numbers and weeks in ${lang} suit a browser in ${locale}`, async ({ game, page }) => {
      await page.clock.setFixedTime("2027-01-11T12:00");
      await game.open({ lang });
      await game.pressApart(game.say("puzzles"), game.say("pack-name", { pack: "daily" }));
      await expect(game.dialog.locator("[aria-current=date]")).toHaveAccessibleName(date);

      // The game's only fractions come after a long analysis, so the catalogue is asked directly.
      await page.route("**/words-alone.js", (route) => route.fulfill({ body: WORDS_ALONE, contentType: "text/javascript" }));
      const ask = async ([lang, source]) => {
        const words = new (await import("./words-alone.js")).Words(async () => source);
        await words.speak([lang]);
        return [words.format("number", { number: 1.5 }), words.number(1.5), words.firstWeekday];
      };
      expect(await page.evaluate(ask, [lang, source(lang)])).toEqual([cost, cost, firstWeekday]);
      await page.evaluate(() => ["getWeekInfo", "weekInfo"].forEach((name) => delete Intl.Locale.prototype[name]));
      expect(await page.evaluate(ask, [lang, source(lang)]), "without Intl's weeks").toEqual([cost, cost, firstWeekday]);
    });
  });
}

test("the single file holds the other languages", async ({ game, page }) => {
  for (const code of THOROUGH ? CODES : ["de", "zh-Hant"]) {
    await page.goto(`${pathToFileURL(inProject("release/tamarack-lake.html"))}?lang=${code}`);
    await expectLanguage(game, code);
  }
});

for (const code of TOURED) {
  test.describe(() => {
    test.use({ locale: code, language: code });

    test(`every screen fits in ${code}`, async ({ game, page }) => {
      await useFont(page, FONTS.wide);
      await tour(game, page, SMALLEST);
    });
  });
}
