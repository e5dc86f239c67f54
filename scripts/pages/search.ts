import type { HtmlTagDescriptor } from "vite";
import type { RenderedPage } from "../../src/web/pages/render.tsx";
import { PREVIEW, previewPath } from "../previews/format.ts";
import { meta, rootFrom } from "./markup.ts";

// What search engines and chat apps are told. Most of it needs the site's address.

export const addressOf = ({ addresses, language }: RenderedPage): string => addresses?.[language] ?? "";

const property = (name: string, content: string): HtmlTagDescriptor => meta({ property: name, content });

function freeGame(about: {
  name: string;
  description: string;
  url: string;
  image: string;
}): HtmlTagDescriptor {
  const data = {
    "@context": "https://schema.org",
    "@type": ["VideoGame", "WebApplication"],
    ...about,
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

export function tagsOfPage(page: RenderedPage, site?: string): HtmlTagDescriptor[] {
  const { addresses, title, description, preview, game } = page;
  // Some chat apps show a preview only from a full address.
  const image = (site ?? rootFrom(addressOf(page))) + previewPath(preview);
  const tags = [
    meta({ name: "description", content: description }),
    property("og:type", "website"),
    property("og:title", title),
    property("og:description", description),
    property("og:image", image),
    property("og:image:width", String(PREVIEW.width)),
    property("og:image:height", String(PREVIEW.height)),
    meta({ name: "twitter:card", content: "summary_large_image" }),
  ];
  if (!site) return tags;
  const alternates = Object.entries(addresses ? { ...addresses, "x-default": addresses.en } : {});
  return [
    ...tags,
    property("og:url", site + addressOf(page)),
    ...alternates.map(([hreflang, address]) => ({
      tag: "link",
      attrs: { rel: "alternate", hreflang, href: site + address },
    })),
    ...(game ? [freeGame({ name: game.name, description, url: site + game.address, image })] : []),
  ];
}

function sitemap(site: string, pages: readonly RenderedPage[]): string {
  const urls = pages.map((page) => (site + addressOf(page)).replaceAll("&", "&amp;"));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...urls.map((url) => `<url><loc>${url}</loc></url>`),
    "</urlset>\n",
  ].join("\n");
}

/** By name. A crawler looks for `robots.txt` at a host's root only. */
export function filesForCrawlers(pages: readonly RenderedPage[], site?: string): Record<string, string> {
  if (!site) return {};
  const robots = `User-agent: *\nAllow: /\n\nSitemap: ${site}sitemap.xml\n`;
  return {
    "sitemap.xml": sitemap(site, pages),
    ...(new URL(site).pathname === "/" && { "robots.txt": robots }),
  };
}
