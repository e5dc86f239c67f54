import { Component, type ComponentChildren } from "preact";
import { type Page, usePage } from "./context.ts";

// A tap is answered by the cards. All else that follows from it waits until they have been painted.

/** A frame out of sight is never painted. */
const LONGEST_WAIT = 250;

/** What waits is done at once when the page is hidden, and before the next input, which must not meet old buttons. */
export function createAfterPaint(): Page["afterPaint"] {
  const jobs = new Set<() => void>();
  let deadline: ReturnType<typeof setTimeout>;

  function catchUp(): void {
    clearTimeout(deadline);
    for (const job of jobs) {
      jobs.delete(job);
      job();
    }
  }

  for (const type of ["pointerdown", "keydown", "visibilitychange", "pagehide"])
    addEventListener(type, catchUp, true);

  return (job) => {
    if (document.hidden) return job();
    if (jobs.size === 0) {
      requestAnimationFrame(() => setTimeout(catchUp));
      deadline = setTimeout(catchUp, LONGEST_WAIT);
    }
    jobs.add(job);
  };
}

interface Props {
  draw: () => ComponentChildren;
}

/** Draws a component that follows its signals one frame late. */
export class AfterPaint extends Component<Props> {
  declare private page: Page;

  /** A signal calls this when it changes. */
  override setState(): void {
    this.page.afterPaint(() => this.forceUpdate());
  }

  override shouldComponentUpdate({ draw }: Props): boolean {
    return draw !== this.props.draw;
  }

  render(): ComponentChildren {
    this.page = usePage();
    return this.props.draw();
  }
}
