import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { test as base } from "./player.ts";

export { expect } from "./player.ts";

export const SITE = new URL("../../dist/site", import.meta.url);

export const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

export async function serve(answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port, stop: () => server.close().closeAllConnections() };
}

/** Gives every script a new name, as a new release would, and takes the old ones away. */
function renameScripts(folder) {
  const renamed = (text) => text.replace(/(?<=(?:assets\/|\.\/|`)[\w.-]+-[\w-]{8})\.js/g, "-next.js");
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.(js|html)$/.test(name))) {
    const text = renamed(readFileSync(`${folder}/${file}`, "utf8"));
    rmSync(`${folder}/${file}`);
    writeFileSync(
      `${folder}/${renamed(file.replaceAll("\\", "/"))}`,
      text.replace(/("index\.html",revision:")/, "$1next"),
    );
  }
}

/** A plain static host with its own copy of the site, deep in a sub-path. */
export const test = base.extend({
  host: async ({ player }, use, info) => {
    const root = info.outputPath("host");
    const folder = `${root}/giochi/carte`;
    cpSync(SITE, folder, { recursive: true });
    const files = sirv(root, { dev: true });
    const requests = [];
    const { port, stop } = await serve((request, response) => {
      requests.push(request.url);
      files(request, response);
    });
    const url = `http://127.0.0.1:${port}/giochi/carte/`;
    await use({
      url,
      stop,
      /** Since the last update, by the page or by its service worker. */
      requests,
      artworks: () => [...new Set(requests.join().match(/(?<=assets\/)(neapolitan|piacentine)(?=-)/g))],
      async open(link) {
        await player.page.goto(url + link);
        await player.status.waitFor();
      },
      publishUpdate() {
        renameScripts(folder);
        requests.length = 0;
      },
    });
    stop();
  },
});
