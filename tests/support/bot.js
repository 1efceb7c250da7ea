// A player without a browser, written from docs/protocol.md.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { expect } from "@playwright/test";

export class Bot {
  #socket;
  #lastId = 0;
  #answers = new Map();
  /** The latest of the table that it watches, and its seats there. */
  table;
  yours = [];
  /** Where the search has seated it. */
  pairedAt;

  static async connect(site) {
    const bot = new Bot();
    bot.#socket = new WebSocket(`${site.replace("http", "ws")}play`);
    bot.#socket.addEventListener("message", ({ data }) => bot.#hear(JSON.parse(data)));
    await once(bot.#socket, "open");
    await bot.ask({ type: "hello", version: 1, key: randomUUID() });
    return bot;
  }

  /** `link` is an invitation. */
  static async watch(site, link) {
    const bot = await Bot.connect(site);
    await bot.ask({ type: "watch", table: link.split("#table=")[1] });
    return bot;
  }

  static async join(site, link, name) {
    const bot = await Bot.watch(site, link);
    await bot.act("join", { name });
    return bot;
  }

  /** Makes a table, whose invitation is then its `link`. */
  static async invite(site, name, rules) {
    const bot = await Bot.connect(site);
    const { tables: [table] } = await bot.ask({ type: "invite", token: "", name, rules });
    await bot.ask({ type: "watch", table });
    return Object.assign(bot, { link: `${site}#table=${table}` });
  }

  #hear(news) {
    if (news.type === "table") [this.table, this.yours] = [news.table, news.yours];
    if (news.type === "seeking") this.pairedAt = news.table;
    this.#answers.get(news.id)?.(news);
  }

  async ask(request) {
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, ...request }));
    const answer = await new Promise((resolve) => this.#answers.set(id, resolve));
    expect(answer.cause, `the answer to ${JSON.stringify(request)}`).toBeUndefined();
    return answer;
  }

  act(what, fields) {
    const { id: table, step, round } = this.table;
    return this.ask({ type: "act", table, step, round, do: what, ...fields });
  }

  until(isSo) {
    return expect.poll(() => isSo(this.table), { intervals: [20] }).toBeTruthy();
  }

  /** Waits for its turn first. */
  async move(move) {
    await this.until(({ turn }) => this.yours.includes(turn));
    await this.act("move", { move });
  }

  /** Waits for somebody else who seeks, and watches their table. */
  async meetStranger() {
    await this.ask({ type: "seek" });
    await expect.poll(() => this.pairedAt).toBeTruthy();
    await this.ask({ type: "stop-seeking" });
    await this.ask({ type: "watch", table: this.pairedAt });
  }

  leave() {
    this.#socket.close();
  }
}
