import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { LICENCES } from "../src/web/texts/addresses.ts";

/** Vite lists the packages in the page's scripts. These reach the site as a font and as the service worker. */
const OUTSIDE_THE_SCRIPTS = ["@fontsource-variable/alegreya", "workbox-core"];

function notice(name: string): string {
  const read = (file: string): string =>
    readFileSync(new URL(`../node_modules/${name}/${file}`, import.meta.url), "utf8");
  const { version, license } = JSON.parse(read("package.json")) as Record<string, string>;
  return `\n## ${name} - ${version} (${license})\n\n${read("LICENSE").trim()}\n`;
}

export function otherLicences(): Plugin {
  return {
    name: "other-licences",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const list = bundle[LICENCES];
        if (list?.type !== "asset") return this.error(`The build has no ${LICENCES}.`);
        const own = readFileSync(new URL("../LICENSE", import.meta.url), "utf8");
        list.source = `# Rimpiattino\n\n${own}\n${list.source}${OUTSIDE_THE_SCRIPTS.map(notice).join("")}`;
      },
    },
  };
}
