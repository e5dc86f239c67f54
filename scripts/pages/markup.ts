import { h } from "preact";
import { renderToStaticMarkup } from "preact-render-to-string";
import type { HtmlTagDescriptor } from "vite";

// The last steps from components to files. A quote in text is always escaped, so these patterns meet attributes only.

/** As in Vite, a tag's `children` are markup. */
export const printTags = (tags: readonly HtmlTagDescriptor[]): string =>
  tags
    .map(({ tag, attrs, children }) =>
      renderToStaticMarkup(
        h(tag, { ...attrs, dangerouslySetInnerHTML: children && { __html: children } } as object),
      ),
    )
    .join("\n");

/** Makes the addresses that start at the site's root relative to a page, so that the site works from any sub-path. */
export function seenFrom(address: string, html: string): string {
  const root = address.replace(/[^/]+/g, "..") || "./";
  return html.replace(/ (href|src)="\//g, ` $1="${root}`);
}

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
