import progress from "cli-progress";

/** A bar on standard error, drawn only where that is a terminal. */
export function startProgress(deals: number): progress.SingleBar {
  const bar = new progress.SingleBar({
    format: "{bar} {percentage}%  {value} of {total} deals, {eta_formatted} left",
    // Until there is a pace to go by, the estimate is zero or no number.
    formatTime: (seconds, ...rest) => (seconds > 0 ? progress.Format.TimeFormat(seconds, ...rest) : "?"),
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    etaBuffer: 200,
    // Turning line wrap off would outlast a process that is killed.
    linewrap: true,
    clearOnComplete: true,
  });
  bar.start(deals, 0);
  return bar;
}
