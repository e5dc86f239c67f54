import { h } from "preact";
import { renderToStaticMarkup } from "preact-render-to-string";
import type { HtmlTagDescriptor } from "vite";

// The last steps from components to files. A quote in text is always escaped, so these patterns meet attributes only.

export const meta = (attrs: Record<string, string>): HtmlTagDescriptor => ({ tag: "meta", attrs });
export const link = (rel: string, href: string): HtmlTagDescriptor => ({ tag: "link", attrs: { rel, href } });

/** As in Vite, a tag's `children` are markup. */
export const printTags = (tags: readonly HtmlTagDescriptor[]): string =>
  tags
    .map(({ tag, attrs, children }) =>
      renderToStaticMarkup(
        h(tag, { ...attrs, dangerouslySetInnerHTML: children && { __html: children } } as object),
      ),
    )
    .join("\n");

/** The way up to the site's root, so that the site works from any sub-path. */
export const rootFrom = (address: string): string => address.replace(/[^/]+/g, "..") || "./";

/** Puts `root` in place of the slash that starts an address at the site's root. */
export const withRoot = (root: string, html: string): string =>
  html.replace(/ (href|src)="\//g, (_, name) => ` ${name}="${root}`);

/** The Content-Security-Policy allows no `style` attribute, so each becomes a rule of the style sheet. */
export function createStyleHoister() {
  const styles: string[] = [];
  const unescaped = (text: string): string => text.replaceAll("&quot;", '"').replaceAll("&amp;", "&");
  return {
    hoist: (html: string): string =>
      html.replace(/ style="([^"]*)"/g, (_, style: string) => {
        if (!styles.includes(style)) styles.push(style);
        return ` data-style="${styles.indexOf(style)}"`;
      }),
    /** Like the attributes, they outrank any class. */
    rules: (): string =>
      styles.map((style, index) => `[data-style="${index}"]:not(#_){${unescaped(style)}}`).join(""),
  };
}
