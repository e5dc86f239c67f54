import type { HtmlTagDescriptor } from "vite";
import type { Rendered, RenderedPage } from "../../src/web/pages/render.tsx";

// What search engines are told, once the site's address is known.

/** With its closing slash. Undefined where `text` is empty. */
export function readSiteUrl(text = ""): string | undefined {
  if (text.trim() === "") return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash)
    throw new Error(
      `SITE_URL must be a folder's full address, like https://example.org/carte/, not "${text}".`,
    );
  return url.origin + url.pathname.replace(/\/?$/, "/");
}

export const addressOf = ({ addresses, language }: RenderedPage): string => addresses[language];

const canonical = (href: string): HtmlTagDescriptor => ({ tag: "link", attrs: { rel: "canonical", href } });

function freeGame(
  site: string,
  about: { name: string; description: string; url: string },
): HtmlTagDescriptor {
  const data = {
    "@context": "https://schema.org",
    "@type": ["VideoGame", "WebApplication"],
    ...about,
    image: `${site}preview.jpg`,
    inLanguage: ["it", "en"],
    applicationCategory: "GameApplication",
    operatingSystem: "Any",
    playMode: "https://schema.org/SinglePlayer",
    isAccessibleForFree: true,
    offers: { "@type": "Offer", price: "0", priceCurrency: "EUR" },
  };
  const children = JSON.stringify(data).replaceAll("<", "\\u003c");
  return { tag: "script", attrs: { type: "application/ld+json" }, children };
}

export const tagsOfTable = (
  site: string,
  { name, description }: Rendered["welcome"],
): HtmlTagDescriptor[] => [canonical(site), freeGame(site, { name, description, url: site })];

export function tagsOfPage(site: string, page: RenderedPage): HtmlTagDescriptor[] {
  const { addresses, game, description } = page;
  const alternates = Object.entries({ ...addresses, "x-default": addresses.en });
  return [
    canonical(site + addressOf(page)),
    ...alternates.map(([hreflang, address]) => ({
      tag: "link",
      attrs: { rel: "alternate", hreflang, href: site + address },
    })),
    ...(game ? [freeGame(site, { name: game.name, description, url: `${site}?game=${game.id}` })] : []),
  ];
}

export function sitemap(site: string, pages: readonly RenderedPage[]): string {
  const urls = ["", ...pages.map(addressOf)].map((address) => (site + address).replaceAll("&", "&amp;"));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...urls.map((url) => `<url><loc>${url}</loc></url>`),
    "</urlset>\n",
  ].join("\n");
}
