// The configuration in docs/reference/server.md, run by nginx on loopback with a certificate made for the occasion.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import {
  DESKTOP,
  Server,
  assertNoFaults,
  cell,
  choose,
  freePort,
  launch,
  linkOn,
  press,
  program,
  sees,
  visit,
} from "./support.js";

const CERTIFICATE =
  "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout privkey.pem -out fullchain.pem -subj /CN=test " +
  "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";

/**
 * The manual's, with only the two addresses and the certificate's folder changed.
 * @param {string} folder
 * @param {number} port
 * @param {string} upstream
 */
function configuration(folder, port, upstream) {
  const manual = readFileSync(new URL("../../../docs/reference/server.md", import.meta.url), "utf8");
  const site = (manual.match(/```nginx\n([^`]*)```/)?.[1] ?? "")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("http://127.0.0.1:8420", upstream)
    .replaceAll("/etc/letsencrypt/live/example.org", folder);
  assert.ok(site.includes(`listen 127.0.0.1:${port}`) && site.includes(upstream));
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  return `daemon off; master_process off; pid pid; events {}
    http { access_log access.log; ${scratch.join(" ")} ${site} }`;
}

test("behind nginx, the page and the command line play over TLS, and no token is logged", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "gridwise-nginx-"));
  const port = await freePort();
  const url = `https://127.0.0.1:${port}/gridwise`;
  const server = new Server();
  const [browser] = await Promise.all([launch(), server.start("--public-url", url)]);
  t.after(() => Promise.all([browser.close(), server.remove()]));
  execFileSync("openssl", CERTIFICATE.split(" "), { cwd: folder, stdio: "ignore" });
  writeFileSync(join(folder, "nginx.conf"), configuration(folder, port, server.url));
  const nginx = spawn(process.env.NGINX ?? "/usr/sbin/nginx", ["-p", folder, "-e", "stderr", "-c", "nginx.conf"], {
    stdio: "inherit",
  });
  t.after(async () => {
    if (nginx.kill()) await once(nginx, "exit");
    rmSync(folder, { recursive: true });
  });

  // nginx writes its process id once it listens.
  while (nginx.exitCode === null && !existsSync(join(folder, "pid"))) await setTimeout(20);
  const page = await visit(browser, url, { ...DESKTOP, ignoreHTTPSErrors: true });
  await choose(page, "O, second");
  await press(page, "Start game");
  await sees(page, "Invite a friend");
  const link = await linkOn(page);
  assert.ok(link.startsWith(`${url}/?game=`));

  const env = { GRIDWISE_HOME: join(folder, "home") };
  assert.throws(() => execFileSync(program, ["join", link], { env, stdio: "pipe" }), /certificate/);
  const trusting = { ...env, SSL_CERT_FILE: join(folder, "fullchain.pem") };
  const friend = spawn(program, ["join", link], { env: trusting, stdio: ["pipe", "ignore", "inherit"] });
  t.after(() => friend.kill());
  friend.stdin.end("b2\nc3\n");
  await cell(page, "centre, X").waitFor();
  await cell(page, "top left").click();
  await cell(page, "top right, X").waitFor();

  const log = readFileSync(join(folder, "access.log"), "utf8");
  assert.match(log, /POST \/gridwise\/api\/games\/\w+\/moves/);
  assert.ok(!log.includes(new URL(link).hash.slice(1)));
  assertNoFaults();
});
