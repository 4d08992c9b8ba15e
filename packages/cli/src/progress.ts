import { SingleBar } from 'cli-progress';

export interface Progress {
  /** `share` is from 0 to 1. */
  update(share: number, detail: string): void;
  /** Ends the line. A later update starts a new one. */
  stop(): void;
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** `SingleBar` reschedules its redraw forever, so a bar that is not stopped would prevent exit. */
class UnreferencedBar extends SingleBar {
  declare private timer: NodeJS.Timeout | null;

  override render(): void {
    super.render();
    this.timer?.unref();
  }
}

/** A bar on a terminal; elsewhere, a line now and then. */
export function progressBar(): Progress {
  const bar = new UnreferencedBar({
    format: '{bar} {percentage}%  {detail}',
    barsize: 24,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 20_000,
  });
  let first = { share: 0, at: 0 };
  let lastShare = Infinity;
  return {
    update(share, text) {
      // Timed from the first update, which leaves out compiling and what a resumed run had done.
      const now = performance.now() / 1000;
      // A share that falls is the start of other work, such as a comparison's next run.
      if (share < lastShare) first = { share, at: now };
      lastShare = share;
      const left = ((1 - share) * (now - first.at)) / (share - first.share);
      const detail = share < 1 && Number.isFinite(left) ? `${text}  ${duration(left)} left` : text;
      if (bar.isActive) bar.update(1000 * share, { detail });
      else bar.start(1000, 1000 * share, { detail });
    },
    stop: () => bar.stop(),
  };
}

/** Runs work that counts images, with a bar once it has taken a second. */
export async function counting<Result>(
  work: (onProgress: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  const bar = progressBar();
  const started = performance.now();
  let isSettled = false;
  function onProgress(done: number, total: number): void {
    // Concurrent tasks may still report after one has failed, which would restart the bar.
    if (!isSettled && performance.now() - started > 1000)
      bar.update(done / total, `${Math.floor(done)} of ${total}`);
  }
  return work(onProgress).finally(() => {
    isSettled = true;
    bar.stop();
  });
}
