/** The first signal lets the step end and a checkpoint be written. */
export function stopOnSignals(onStop: () => void): AbortSignal {
  const controller = new AbortController();
  for (const [signal, code] of [
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const) {
    process.on(signal, () => {
      if (!controller.signal.aborted) onStop();
      controller.abort();
      process.exitCode = code;
    });
  }
  return controller.signal;
}
