/** A page that is not drawing frames still runs the job after this many milliseconds. */
const LONGEST_WAIT = 250;

/**
 * Returns a function that puts a job off until the next frame is painted, or until the page is hidden if that is
 * sooner. A job that is given twice meanwhile runs once.
 */
export function createAfterPaint(): (job: () => void) => void {
  const jobs = new Set<() => void>();
  let deadline: ReturnType<typeof setTimeout>;

  function runJobs(): void {
    clearTimeout(deadline);
    for (const job of jobs) {
      jobs.delete(job);
      job();
    }
  }

  for (const type of ["visibilitychange", "pagehide"]) addEventListener(type, runJobs, true);

  return (job) => {
    if (document.hidden) return job();
    if (jobs.size === 0) {
      requestAnimationFrame(() => setTimeout(runJobs));
      deadline = setTimeout(runJobs, LONGEST_WAIT);
    }
    jobs.add(job);
  };
}
