import { h } from "preact";
import { renderToStaticMarkup } from "preact-render-to-string";
import type { HtmlTagDescriptor } from "vite";
import type { RenderedPage } from "../../src/web/pages/render.tsx";
import { printTags, seenFrom } from "./markup.ts";
import { addressOf, tagsOfPage } from "./search.ts";

export interface Hosting {
  /** The site's full address, where it is known. */
  readonly site?: string;
  /** The Content-Security-Policy. */
  readonly policy: string;
  readonly themeColour: string;
}

const meta = (attrs: Record<string, string>): HtmlTagDescriptor => ({ tag: "meta", attrs });
const link = (rel: string, href: string): HtmlTagDescriptor => ({ tag: "link", attrs: { rel, href } });

export function documentOf(page: RenderedPage, stylesheet: string, hosting: Hosting): string {
  const { site, policy, themeColour } = hosting;
  const { language, title, description, body } = page;
  const head = printTags([
    meta({ "http-equiv": "Content-Security-Policy", content: policy }),
    meta({ name: "viewport", content: "width=device-width, initial-scale=1" }),
    meta({ name: "description", content: description }),
    meta({ name: "theme-color", content: themeColour }),
    meta({ name: "color-scheme", content: "dark" }),
    meta({ property: "og:title", content: title }),
    meta({ property: "og:description", content: description }),
    link("icon", "/icon.svg"),
    link("stylesheet", `/${stylesheet}`),
    ...(site
      ? [meta({ property: "og:image", content: `${site}preview.jpg` }), ...tagsOfPage(site, page)]
      : []),
  ]);
  const html = `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
${renderToStaticMarkup(h("title", null, title))}
${head}
</head>
<body>${body}</body>
</html>
`;
  return seenFrom(addressOf(page), html);
}
