// The game's words by message id, so that one test can run in any language.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { readdirSync, readFileSync } from "node:fs";
import { inProject } from "./server.js";

export const CODES = readdirSync(inProject("locales")).map((name) => name.replace(".ftl", "")).sort();

const read = (code) => readFileSync(inProject(`locales/${code}.ftl`), "utf8");

/**
 * A function from a message's id and variables to its text in `locales/CODE.ftl`, or in `source` if that is given.
 * It throws if the message or a variable is missing.
 */
export function catalogue(code = "en", source = read(code)) {
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  const format = (id, variables = {}) => {
    if (!bundle.hasMessage(id)) throw new Error(`${code}.ftl has no message ${id}`);
    return bundle.formatPattern(bundle.getMessage(id).value, variables);
  };
  return (id, variables) => format(id, variables).replaceAll("\n", () => format("between-sentences"));
}
