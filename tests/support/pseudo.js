// A pseudo-language: English in other letters, and 40% longer. Whatever is still in plain letters is not from the catalogue.

import { readFileSync } from "node:fs";
import { parse, serialize, Visitor } from "@fluent/syntax";
import { inProject } from "./server.js";

const GROWTH = 0.4;
const LETTERS = [..."àƀçđéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž"];
const KEPT = /^(language-tag|typed-|end-of-catalogue)/;

const disguised = (letter) => {
  const other = LETTERS[letter.toLowerCase().charCodeAt(0) - 97];
  return letter < "a" ? other.toUpperCase() : other;
};

/** The words grow, and not the gaps, since long words are what breaks a layout. */
function stretched(text) {
  const growth = (GROWTH * text.length) / (text.match(/[a-z]/gi)?.length ?? 1);
  let owed = 0.5;
  return text.replace(/[a-z]/gi, (letter) => {
    const extra = Math.floor((owed += growth));
    owed -= extra;
    return disguised(letter) + disguised(letter.toLowerCase()).repeat(extra);
  });
}

class Stretcher extends Visitor {
  visitMessage(message) {
    if (!KEPT.test(message.id.name)) this.genericVisit(message);
  }

  visitTextElement(element) {
    element.value = stretched(element.value);
  }
}

export function pseudoCatalogue() {
  // With a Greek tag, dates have no Latin letters either.
  const resource = parse(readFileSync(inProject("locales/en.ftl"), "utf8").replace("language-tag = en", "language-tag = el"), {});
  new Stretcher().visit(resource);
  return serialize(resource, {});
}

/** Runs in the page, and lists the words in plain letters that it shows or speaks. */
export function plainWords() {
  const names = ["aria-label", "aria-description", "title", "placeholder", "data-rivals", "data-empty"];
  const spoken = [...document.querySelectorAll("#page *")].flatMap((element) => names.map((name) => element.getAttribute(name) ?? ""));
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  const written = [];
  while (walker.nextNode()) if (!walker.currentNode.parentElement.closest("noscript, style, button[lang]")) written.push(walker.currentNode.data);
  return [...new Set([...spoken, ...written].join(" ").match(/[a-z]{2,}/gi))];
}
