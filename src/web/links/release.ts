// A page that came from the offline copy may be a release behind the link that it was asked to open.

/** With this parameter, `sw-assets.js` takes the page from the host. It also says that the link has had its retry. */
const FROM_HOST = "from-host";

export const isFromOfflineCopy = (address: string): boolean =>
  !!navigator.serviceWorker?.controller && !new URL(address).searchParams.has(FROM_HOST);

/** Starts the update of the offline copy, and resolves to whether there is one. */
export async function hasLaterRelease(): Promise<boolean> {
  try {
    const registration = (await navigator.serviceWorker.getRegistration())!;
    await registration.update();
    return !!(registration.installing ?? registration.waiting);
  } catch {
    return false;
  }
}

/** It does not wait for the update, which fetches every file of the site. Never settles. */
export function loadFromHost(address: string): Promise<never> {
  const url = new URL(address);
  url.searchParams.set(FROM_HOST, "");
  return new Promise(() => location.replace(url.href));
}

export const asItCame = (address: string): string => address.replace(new RegExp(`[?&]${FROM_HOST}=`), "");
