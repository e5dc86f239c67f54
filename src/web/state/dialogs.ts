import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Lazy } from "../../kit/table.ts";

export type Dialogs<Host = never> = ReturnType<typeof createDialogs<Host>>;

/** The module, once what it needs has loaded too. */
export async function prepared<Host, Module extends Lazy<unknown, Host>>(
  loading: Promise<Module>,
  host: Host,
): Promise<Module> {
  const module = await loading;
  await module.prepare?.(host);
  return module;
}

/** The one dialog on screen. Of several that are loading, only the latest opens. */
export function createDialogs<Host>(host: () => Host, report: (error: unknown) => Promise<void>) {
  const current = signal<FunctionComponent | null>(null);
  let loading = new AbortController();

  const cancelLoading = (): void => loading.abort();

  function close(): void {
    cancelLoading();
    current.value = null;
  }

  return {
    current,
    close,
    cancelLoading,
    async open(load: () => Promise<Lazy<FunctionComponent, Host>>): Promise<void> {
      cancelLoading();
      const { signal } = (loading = new AbortController());
      const module = await prepared(load(), host()).catch(report);
      if (module && !signal.aborted) current.value = module.default;
    },
  };
}
