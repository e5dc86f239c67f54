import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, launch, ROOT, run, scratchFolder } from "./command.ts";

async function serve(args = "play --port 0 --no-open", options) {
  const [address, port] = await launch(args, options).printed(/http:\/\/127\.0\.0\.1:(\d+)\//);
  return { address, port };
}

test.each([
  ["?game=buchi&deal=7", "index.html", "text/html"],
  ["sw.js", "sw.js", "text/javascript"],
])("/%s is served with its type, and is checked again before each use", async (path, file, type) => {
  const { address } = await serve();
  const response = await fetch(address + path);
  expect(await response.text()).toBe(readFileSync(join(ROOT, "dist/site", file), "utf8"));
  expect(response.headers.get("content-type")).toContain(type);
  expect(response.headers.get("cache-control")).toBe("no-cache");
});

test("nothing but the site is served, and odd requests do not end it", async () => {
  const { address, port } = await serve();
  // Unlike fetch, this sends the path as it is written.
  const statusOf = (path, headers) =>
    new Promise((resolve, reject) => {
      get({ host: "127.0.0.1", port, path, headers }, (reply) => resolve(reply.resume().statusCode)).on(
        "error",
        reject,
      );
    });
  for (const path of ["/package.json", "/../node/index.js", "/%2e%2e/%2e%2e/package.json", "/%00", "/%"]) {
    expect(await statusOf(path), path).toBe(404);
  }
  expect(await statusOf("/", { range: "bytes=9-2" })).toBe(200);
  expect((await fetch(address, { method: "POST" })).status).toBe(405);
});

test("a busy port gets one line", async () => {
  const { port } = await serve();
  expectRefusal(await run(`--port ${port} --no-open`), /in use/);
});

test.runIf(process.platform === "linux")("the browser is handed the address", async () => {
  const folder = scratchFolder();
  const [browser, opened] = [join(folder, "browser"), join(folder, "opened")];
  writeFileSync(browser, `#!/bin/sh\necho "$1" > "${opened}"\n`, { mode: 0o755 });
  const env = { BROWSER: browser, XDG_CURRENT_DESKTOP: "X-Generic", DISPLAY: "", WAYLAND_DISPLAY: "" };
  const { address } = await serve("--port 0", { env });
  await expect
    .poll(() => existsSync(opened) && readFileSync(opened, "utf8"), { timeout: 60_000 })
    .toBe(`${address}\n`);
});

test.runIf(process.platform === "linux")("where no browser opens, it says so and serves on", async () => {
  const env = { BROWSER: "false", XDG_CURRENT_DESKTOP: "X-Generic", DISPLAY: "", WAYLAND_DISPLAY: "" };
  const { printed } = launch("--port 0", { env });
  const [address] = await printed(/http\S+/);
  await printed(/No browser opened/, "stderr");
  expect((await fetch(address)).status).toBe(200);
});
