import { LayoutError } from "../../cards/notation/error.ts";
import { addressOf, linkAt, type LinkParts } from "../../engine/address.ts";
import { latestDay } from "../../engine/daily.ts";
import { type Link, LinkError, printLink, readLink } from "../../engine/link.ts";
import { linkIn } from "../../engine/message.ts";
import { dealKey, rulesKey, type Setup } from "../../engine/setup.ts";
import { type AddressBar, hasChallenge } from "../address.ts";
import type { AppState } from "../state/app.ts";
import { prepared } from "../state/dialogs.ts";
import { asItCame, hasLaterRelease, isFromOfflineCopy, loadFromHost } from "./release.ts";

// What a link needs beyond its table: its challenge taken in, or a later release that can read it.

/** Faults that are faults in every release. */
const SLIPS = ["bad-deal", "bad-day", "future-day", "bad-suits", "two-deals"];

const mayBeNewer = (error: unknown): boolean =>
  error instanceof LinkError && !SLIPS.includes(error.reason.code) && !(error.reason instanceof LayoutError);

const read = ({ games, clock }: AppState, { query }: LinkParts): Promise<Link | null> =>
  readLink(query, games, latestDay(clock.now()));

const tableKey = (setup: Setup): string => `${dealKey(setup)}:${rulesKey(setup.game, setup.options)}`;

/** If the host has a later release, the page loads anew at this address. Resolves only if it has none. */
async function tryLaterRelease({ i18n, notices, store }: AppState, address: string): Promise<void> {
  // Leaving the page would destroy what is in memory only.
  if (!store.isAllStored()) return;
  notices.showOnce({ topic: "update", wording: () => i18n.texts.value.notices.updating });
  if (await hasLaterRelease()) await loadFromHost(address);
  notices.retract("update");
}

/** The notice of this topic has refused the link. It is held back while a later release is sought. */
async function retryRefused(app: AppState, bar: AddressBar, topic: string, address: string): Promise<void> {
  const { notices, play } = app;
  // Until the player goes on, so that a reload can try again once there is a network.
  const position = play.state.peek();
  bar.pin.value = () => play.state.value === position && asItCame(address);
  if (!isFromOfflineCopy(address)) return;
  const refusal = notices.list.peek().find((notice) => notice.topic === topic);
  notices.retract(topic);
  void tryLaterRelease(app, address).then(() => refusal && notices.showOnce(refusal));
}

async function takeChallenge(
  app: AppState,
  bar: AddressBar,
  parts: LinkParts,
  address: string,
): Promise<void> {
  const { games, i18n, play, groups } = app;
  const { default: receive } = await prepared(import("../challenge/receive.ts"), app);
  const outcome = await receive(app, parts.query, parts.fragment);
  if (outcome === "newer") return retryRefused(app, bar, "challenge", address);
  const deal = (await read(app, parts))?.setup;
  if (outcome === "refused" || !deal) return;
  // The address stays the link's own, though the player tries other suits: the challenge's check is of that deal.
  const link = printLink(deal) + parts.fragment;
  bar.pin.value = () =>
    groups.linked.value !== null &&
    tableKey(play.setup.value) === tableKey(deal) &&
    addressOf(link, games, i18n.wantedLanguage.value);
}

/** For an address whose table has been opened, or refused with a notice. */
export async function arrive(app: AppState, bar: AddressBar, address: string): Promise<void> {
  const parts = linkAt(address, app.games);
  try {
    await read(app, parts);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return mayBeNewer(error) ? retryRefused(app, bar, "link", address) : undefined;
  }
  if (hasChallenge(parts)) await takeChallenge(app, bar, parts, address);
}

/** Opens on this site the link that a message holds. Throws a `GameError`, and then nothing has changed. */
export async function openMessage(app: AppState, bar: AddressBar, message: string): Promise<void> {
  const parts = linkIn(message, app.games);
  // On this site, whichever host the link had.
  const address = new URL(parts.query + parts.fragment, document.baseURI).href;
  try {
    await read(app, parts);
  } catch (error) {
    if (mayBeNewer(error) && isFromOfflineCopy(address)) await tryLaterRelease(app, address);
    throw error;
  }
  app.notices.retract("link");
  await app.navigation.openAddress(parts.query);
  app.dialogs.close();
  if (hasChallenge(parts)) await takeChallenge(app, bar, parts, address);
}
