import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { promisify } from "node:util";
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

export const test = base.extend({
  /** The folder of a second build. Left unminified, its scripts all have other names, as a new release's would. */
  nextRelease: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project, workerIndex }) => {
      const folder = `${project.outputDir}/next-release-${workerIndex}`;
      const build = ["node_modules/vite/bin/vite.js", "build", "--minify=false", `--outDir=${folder}`];
      await promisify(execFile)(process.execPath, build);
      await use(folder);
    },
    { scope: "worker" },
  ],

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
      publish(release) {
        rmSync(folder, { recursive: true });
        cpSync(release, folder, { recursive: true });
        requests.length = 0;
      },
    });
    stop();
  },
});
