// A network between a browser and the server that can be made to fail, on loopback.

import { once } from "node:events";
import { createServer, request } from "node:http";

export class Proxy {
  url = "";
  /** @type {(path: string) => "pass" | "swallow" | "lose the answer"} What becomes of a request. */
  fate = () => "pass";
  #server;

  /** @param {string} upstream */
  constructor(upstream) {
    this.#server = createServer((asked, answer) => {
      const { url: path = "", method, headers } = asked;
      if (this.fate(path) === "swallow") return;
      const onward = request(upstream + path, { method, headers }, (given) => {
        // A connection that dies takes the answers that are on their way with it.
        if (this.fate(path) !== "pass") return void given.resume();
        given.pipe(answer.writeHead(given.statusCode ?? 502, given.headers));
      });
      asked.pipe(onward.on("error", () => answer.destroy()));
      answer.on("close", () => onward.destroy());
    });
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (this.#server.address()).port}`;
    return this;
  }

  /** @param {string} link */
  to(link) {
    return link.replace(new URL(link).origin, this.url);
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
