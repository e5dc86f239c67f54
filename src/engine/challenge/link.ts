import { printLink } from "../link.ts";
import { asDealt } from "../setup.ts";
import { type Challenge, printChallenge } from "./fragment.ts";

/** From the `?` on. It names the deal as it was dealt: the suits of a won game would give it away. */
export function challengeLink(challenge: Challenge): string {
  const deal = asDealt(challenge.sent.setup);
  // A typed layout reads as well without the dots between its cards, and with them the link is too long for a chat.
  return printLink(deal).replaceAll(".", "") + printChallenge(deal, challenge);
}
