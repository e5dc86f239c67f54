import { build, type ResolvedConfig, type Rolldown } from "vite";
import type * as Renderer from "../../src/web/pages/render.tsx";
import { cardArt } from "../art/plugin.ts";

export interface Prerenderer {
  readonly render: typeof Renderer.render;
  /** The styles of every component that a page may hold. */
  readonly styles: string;
  /** The font and the pictures that those components import. */
  readonly assets: readonly Rolldown.OutputAsset[];
}

/** Builds the pages' components for Node, since they import styles and pictures that only Vite can read. */
export async function loadPrerenderer(site: ResolvedConfig): Promise<Prerenderer> {
  const { output } = (await build({
    configFile: false,
    root: site.root,
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true },
    plugins: [cardArt()],
    build: {
      ssr: "pages/render.tsx",
      write: false,
      ssrEmitAssets: true,
      cssCodeSplit: false,
      cssMinify: true,
      cssTarget: site.build.cssTarget,
      // A page's cards are files of their own, so no whole deck is ever asked for.
      rolldownOptions: { external: /^virtual:deck\//, output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;
  const [{ code }] = output;
  const { render } = (await import(`data:text/javascript,${encodeURIComponent(code)}`)) as typeof Renderer;
  const assets = output.filter((file) => file.type === "asset");
  const sheet = assets.find(({ fileName }) => fileName.endsWith(".css"))!;
  // The sheet lies beside the files that it names.
  const styles = String(sheet.source).replaceAll("url(/assets/", "url(");
  return { render, styles, assets: assets.filter((asset) => asset !== sheet) };
}
