// What the site's owner tells the build.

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

/** As a link. Undefined where `text` is empty. */
export function readContact(text = ""): string | undefined {
  const contact = text.trim();
  if (contact === "") return undefined;
  if (/^https?:\/\/\S+$/i.test(contact) && URL.canParse(contact)) return new URL(contact).href;
  const [, email] = /^(?:mailto:)?([\w.+'-]+@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+)$/iu.exec(contact) ?? [];
  if (email) return `mailto:${email}`;
  throw new Error(
    `SITE_CONTACT must be an email address or a full web address, like https://example.org/me, not "${text}".`,
  );
}
