import { linkAt, type LinkParts } from "../../engine/address.ts";
import { createAddressBar, hasChallenge } from "../address.ts";
import type { AppState } from "../state/app.ts";

// A plain link needs none of the code that the rest of this folder loads.

const loadArrival = () => import("./arrival.ts");

/** Fetches their code beside the game's, so that a challenge does not wait for one after the other. */
export function preloadChallenge(link: LinkParts): void {
  if (hasChallenge(link)) Promise.all([loadArrival(), import("../challenge/receive.ts")]).catch(() => {});
}

/** Takes up the address that was opened, and from then on follows the table. Gives the way to open a pasted link. */
export async function followLinks(app: AppState): Promise<(message: string) => Promise<void>> {
  const { games, notices, play } = app;
  const bar = createAddressBar(app);

  async function takeUp(address: string): Promise<void> {
    const isRefused = notices.list.peek().some(({ topic }) => topic === "link");
    if (!isRefused && !hasChallenge(linkAt(address, games))) return;
    try {
      await (await loadArrival()).arrive(app, bar, address);
    } catch (error) {
      // Its code did not load, so the link stays for a reload.
      const setup = play.setup.peek();
      bar.pin.value = () => play.setup.value === setup && address;
      await notices.report(error);
    }
  }

  await takeUp(location.href);
  bar.follow(takeUp);
  return async (message) => (await loadArrival()).openMessage(app, bar, message);
}
