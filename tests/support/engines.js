// Firefox and WebKit behind one small interface: the system's own where there are any, else Playwright's.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, firefox, webkit } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./chromium.js";

const VIEWPORT = { width: 1000, height: 700 };

/** Puppeteer's pages and Playwright's agree on all that is needed. */
const driverOf = (browser, page) => ({
  open: (url) => page.goto(url),
  run: (script) => page.evaluate(script),
  click: (x, y) => page.mouse.click(x, y),
  screenshot: () => page.screenshot(),
  close: () => browser.close(),
});

async function playwright(engine) {
  const browser = await engine.launch({ executablePath: engine.executablePath(), args: [] });
  return driverOf(browser, await browser.newPage({ viewport: VIEWPORT }));
}

async function startFirefox() {
  const executablePath = findProgram("firefox-esr");
  if (!executablePath) return playwright(firefox);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: VIEWPORT, timeout: 120_000 });
  return driverOf(browser, await browser.newPage());
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startWebKit() {
  if (!findProgram("WebKitWebDriver") || !findProgram("xvfb-run")) return playwright(webkit);
  const port = await freePort();
  const args = ["-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`];
  const { pid } = spawn("xvfb-run", args, { detached: true, stdio: "ignore" });
  const send = async (method, path, body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 60_000 });
    const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
    const click = (x, y) => [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    return {
      open: (url) => send("POST", `${session}/url`, { url }),
      run: (script) => send("POST", `${session}/execute/sync`, { script: `return ${script}`, args: [] }),
      click: (x, y) => send("POST", `${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions: click(x, y) }] }),
      screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
      close: () => send("DELETE", session).finally(() => process.kill(-pid)),
    };
  } catch (cause) {
    process.kill(-pid);
    throw cause;
  }
}

export const ENGINES = { Firefox: startFirefox, WebKit: startWebKit };
