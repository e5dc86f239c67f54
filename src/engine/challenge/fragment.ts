import { GameError } from "../../cards/error.ts";
import { hashText } from "../../cards/shuffle.ts";
import type { Game } from "../game.ts";
import { printLink } from "../link.ts";
import { entriesOf, type Setup } from "../setup.ts";
import { damaged, printDigits, readDigits } from "./digits.ts";
import type { Post } from "./group.ts";
import { keyOf } from "./moves.ts";
import { readVersion1 } from "./version1.ts";
import { postDigits, readPost } from "./version2.ts";

// The part of a challenge after the `#`: a version, digits, and a check of both and of the deal.
// Links last for ever, so what a version means may never change.

const CHECK_LENGTH = 5;

/** Twice what the largest group needs, with the longest names and the longest game. */
export const LONGEST_FRAGMENT = 8000;

/** It leaves out options at their default, so that a game can gain one. */
function checkOf(text: string, { game, layout, options }: Setup): string {
  const usual = new Map(entriesOf(game.defaults));
  const chosen = Object.fromEntries(entriesOf(options).filter(([name, value]) => value !== usual.get(name)));
  const hash = hashText([text, game.id, layout.join(""), keyOf(chosen)].join());
  return printDigits([[hash, 2 ** 32]])
    .padEnd(CHECK_LENGTH, "0")
    .slice(0, CHECK_LENGTH);
}

const printFragment = (text: string, deal: Setup): string => `#${text}${checkOf(text, deal)}`;

/** From the `?` on. */
export function challengeLink(post: Post): string {
  const { setup } = post.challenge;
  // A typed layout reads as well without the dots between its cards, and with them the link is too long for a chat.
  return printLink(setup).replaceAll(".", "") + printFragment(`2${printDigits(postDigits(post))}`, setup);
}

/**
 * `deal` is the setup that the rest of the link names. What follows the letters and figures, such as a full stop,
 * is ignored. Throws a `GameError` coded `damaged-challenge`, `long-challenge`, `large-group` or `newer-challenge`.
 */
export function readChallenge(games: readonly Game[], deal: Setup, fragment: string): Post {
  if (fragment.length > LONGEST_FRAGMENT) throw new GameError("long-challenge", "The challenge is too long.");
  const whole = /^#([0-9A-Za-z]*)/.exec(fragment)?.[1] ?? "";
  const text = whole.slice(0, -CHECK_LENGTH);
  if (`#${whole}` !== printFragment(text, deal)) throw damaged();
  const read = { 1: readVersion1, 2: readPost }[text[0]];
  if (!read) throw new GameError("newer-challenge", "The challenge comes from a later release.");

  const reader = readDigits(text.slice(1));
  const post = read(reader, deal, games);
  if (!reader.isAtEnd()) throw damaged();
  return post;
}
