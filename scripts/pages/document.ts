import { h } from "preact";
import { renderToStaticMarkup } from "preact-render-to-string";
import type { HtmlTagDescriptor } from "vite";
import type { RenderedPage } from "../../src/web/pages/render.tsx";
import { link, meta, printTags, rootFrom, withRoot } from "./markup.ts";
import { addressOf, tagsOfPage } from "./search.ts";

export interface Hosting {
  /** The site's full address, where it is known. */
  readonly site?: string;
  /** The Content-Security-Policy. */
  readonly policy: string;
  readonly themeColour: string;
}

type Content = Pick<RenderedPage, "language" | "title" | "body">;

const titleTag = (title: string): string => renderToStaticMarkup(h("title", null, title));

function plainDocument(
  page: Content,
  tags: HtmlTagDescriptor[],
  stylesheet: string,
  hosting: Hosting,
): string {
  const head = printTags([
    meta({ "http-equiv": "Content-Security-Policy", content: hosting.policy }),
    meta({ name: "viewport", content: "width=device-width, initial-scale=1" }),
    meta({ name: "theme-color", content: hosting.themeColour }),
    meta({ name: "color-scheme", content: "dark" }),
    link("icon", "/icon.svg"),
    link("stylesheet", `/${stylesheet}`),
    ...tags,
  ]);
  return `<!doctype html>
<html lang="${page.language}">
<head>
<meta charset="utf-8">
${titleTag(page.title)}
${head}
</head>
<body>${page.body}</body>
</html>
`;
}

export function readingDocument(page: RenderedPage, stylesheet: string, hosting: Hosting): string {
  const { site } = hosting;
  const tags = [...tagsOfPage(page, site), ...(site ? [link("canonical", site + addressOf(page))] : [])];
  return withRoot(rootFrom(addressOf(page)), plainDocument(page, tags, stylesheet, hosting));
}

/** A host answers with it at any depth, so it cannot find the site from its own address. */
export function notFoundDocument(page: Content, stylesheet: string, hosting: Hosting): string {
  const root = hosting.site ? new URL(hosting.site).pathname : "/";
  return withRoot(
    root,
    plainDocument(page, [meta({ name: "robots", content: "noindex" })], stylesheet, hosting),
  );
}

/**
 * `shell` is the built `index.html`. A table names no canonical address, since a phone's own Share would send that
 * in place of the deal.
 */
export function tableDocument(
  shell: string,
  page: RenderedPage,
  stylesheet: string,
  { site }: Hosting,
): string {
  const parts: [pattern: RegExp, text: string][] = [
    [/<html lang="\w+">/, `<html lang="${page.language}">`],
    [/<base href="\/" \/>/, `<base href="${rootFrom(addressOf(page))}" />`],
    [/<title>.*<\/title>/, `${titleTag(page.title)}\n${printTags(tagsOfPage(page, site))}`],
    [
      /(?=<\/body>)/,
      withRoot(
        "./",
        `<noscript><link rel="stylesheet" href="/${stylesheet}"></noscript><footer id="intro" class="reading notes">${page.body}</footer>`,
      ),
    ],
  ];
  return parts.reduce((html, [pattern, text]) => {
    if (!pattern.test(html)) throw new Error(`index.html has no ${pattern}.`);
    return html.replace(pattern, () => text);
  }, shell);
}
