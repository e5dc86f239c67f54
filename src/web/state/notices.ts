import { signal } from "@preact/signals";
import { LinkError } from "../../engine/link.ts";
import type { I18n, Wording } from "../../kit/texts/index.ts";
import type { Dependencies } from "./dependencies.ts";

/** A message that is not about a move. It stays until the player closes it. */
export interface Notice {
  readonly topic: string;
  readonly wording: Wording;
}

export type Notices = ReturnType<typeof createNotices>;

export function createNotices({ store, solver }: Dependencies, { texts, loadTexts, textsOf }: I18n) {
  const list = signal<readonly Notice[]>([]);
  const shown = new Set<string>();

  function dismiss(topic: string): void {
    list.value = list.peek().filter((notice) => notice.topic !== topic);
  }

  function showOnce(notice: Notice): void {
    if (!shown.has(notice.topic)) list.value = [...list.peek(), notice];
    shown.add(notice.topic);
  }

  /** The notice is no longer true, and may be shown again. */
  function retract(topic: string): void {
    dismiss(topic);
    shown.delete(topic);
  }

  /** A reload mends these, but would destroy whatever is in memory only. */
  function withReloadAdvice(topic: "loading" | "newer" | "disconnected"): Notice {
    const wording = (): string => {
      const { notices } = texts.value;
      return store.isAllStored() ? `${notices[topic]} ${notices.reload}` : notices[topic];
    };
    return { topic, wording };
  }

  async function reportLink(error: LinkError): Promise<void> {
    const { ERROR_TEXTS, wordLinkError } = await import("../texts/errors.ts");
    await loadTexts(ERROR_TEXTS);
    showOnce({ topic: "link", wording: () => wordLinkError(textsOf(ERROR_TEXTS), error) });
  }

  /** Tells the player of a bad link, or that something did not load. */
  async function report(error: unknown): Promise<void> {
    if (error instanceof LinkError) return reportLink(error).catch(report);
    console.error(error);
    retract("loading");
    showOnce(withReloadAdvice("loading"));
  }

  store.onFault((topic) =>
    showOnce(
      topic === "newer" || topic === "disconnected"
        ? withReloadAdvice(topic)
        : { topic, wording: () => texts.value.notices[topic] },
    ),
  );
  solver.onHealth((isWell) =>
    isWell ? retract("solver") : showOnce({ topic: "solver", wording: () => texts.value.notices.solver }),
  );

  return { list, showOnce, dismiss, retract, report };
}
