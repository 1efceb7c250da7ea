// The released server, on loopback and with a database of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { inProject } from "./server.js";

export class CampServer {
  #folder = mkdtempSync(join(tmpdir(), "tamarack-"));
  /** The server's proxy, which passes nothing on. So no notice can reach a real push service. */
  #deadEnd = createServer((socket) => socket.destroy());
  #process;
  /** It stays the same after a restart. */
  url;

  static async start(...flags) {
    const server = new CampServer();
    await once(server.#deadEnd.listen(0, "127.0.0.1"), "listening");
    await server.run(...flags);
    return server;
  }

  async run(...flags) {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const args = ["--listen", listen, "--database", join(this.#folder, "tables.sqlite"), ...flags];
    const env = { HTTPS_PROXY: `http://127.0.0.1:${this.#deadEnd.address().port}` };
    this.#process = spawn(inProject("release/tamarack-server"), args, { cwd: this.#folder, env, stdio: ["ignore", "pipe", "inherit"] });
    const failure = once(this.#process, "exit").then(([code]) => Promise.reject(new Error(`the server ended with ${code}`)));
    const [line] = await Promise.race([once(createInterface(this.#process.stdout), "line"), failure]);
    [this.url] = line.match(/http:\S+/);
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async stop() {
    await this.kill();
    this.#deadEnd.close();
    rmSync(this.#folder, { recursive: true });
  }
}
