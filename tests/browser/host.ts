import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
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

/** Passes the text of every script and page in a folder through `change`. */
function rewrite(folder, change) {
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.(js|html)$/.test(name)))
    writeFileSync(`${folder}/${file}`, change(readFileSync(`${folder}/${file}`, "utf8")));
}

/** As in a new release, every script gets another name, and every page another revision in the service worker. */
function renameScripts(folder) {
  const scripts = readdirSync(`${folder}/assets`).filter((name) => name.endsWith(".js"));
  const renamed = (name) => (scripts.includes(name) ? name.replace(/\.js$/, "2.js") : name);
  rewrite(folder, (text) =>
    text.replace(/(?<=[/"`])[\w.-]+\.js\b/g, renamed).replaceAll('revision:"', 'revision:"2'),
  );
  for (const name of scripts) renameSync(`${folder}/assets/${name}`, `${folder}/assets/${renamed(name)}`);
}

export const test = base.extend({
  /** A plain static host with its own copy of the site, deep in a sub-path. */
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
      rewrite: (change) => rewrite(folder, change),
      publishNextRelease() {
        rmSync(folder, { recursive: true });
        cpSync(SITE, folder, { recursive: true });
        renameScripts(folder);
        requests.length = 0;
      },
    });
    stop();
  },
});
