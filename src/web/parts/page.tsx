import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Art } from "../../kit/cards/art.ts";
import { KitContext } from "../../kit/context.ts";
import type { Persistence } from "./persistence.ts";
import type { AppState } from "../state/app.ts";
import type { BrowserStore } from "../store/open.ts";

/** What `main.tsx` makes: the state, and the parts that need a browser. */
export interface Page {
  readonly app: AppState;
  readonly store: BrowserStore;
  readonly art: Art;
  readonly persistence: Persistence;
  /** Opens the link that a message holds. Throws a `GameError`. */
  openLink(message: string): Promise<void>;
}

const PageContext = createContext<Page | null>(null);

export function PageProvider({ page, children }: { page: Page; children: ComponentChildren }): JSX.Element {
  const kit = useMemo(() => ({ table: page.app.table, art: page.art }), [page]);
  return (
    <PageContext.Provider value={page}>
      <KitContext.Provider value={kit}>{children}</KitContext.Provider>
    </PageContext.Provider>
  );
}

export const usePage = (): Page => useContext(PageContext)!;

export const useApp = (): AppState => usePage().app;
