import type { OutputDirectory } from '@seg/core/node';
import type { Callback } from '../run.js';
import { readLog, type LogEntry } from './log.js';
import { RUN_FILE_NAMES } from './run-files.js';

const toLine = (entry: LogEntry): string => `${JSON.stringify(entry)}\n`;

/** Entries are buffered for this long, since a GPU's step can take less time than a write. */
const FLUSH_INTERVAL_MILLISECONDS = 250;

/** A callback that logs each step and validation. Its owner calls `flush` after the last. */
export function createLogWriter(output: OutputDirectory): Callback & { flush(): Promise<void> } {
  let lines: string[] = [];
  let flushTime = -Infinity;
  async function flush(): Promise<void> {
    const text = lines.join('');
    [lines, flushTime] = [[], performance.now()];
    await output.append(RUN_FILE_NAMES.log, text);
  }
  function append(entry: LogEntry): Promise<void> | undefined {
    lines.push(toLine(entry));
    return performance.now() - flushTime >= FLUSH_INTERVAL_MILLISECONDS ? flush() : undefined;
  }
  return {
    flush,
    needsWeights: () => false,
    // What came after the checkpoint is about to happen again.
    async onStart({ state }) {
      const entries = state.step ? await readLog(output.getPath(RUN_FILE_NAMES.log)) : [];
      const kept = entries.filter(
        ({ type, step }) => step <= (type === 'step' ? state : state.validated).step,
      );
      await output.write(RUN_FILE_NAMES.log, kept.map(toLine).join(''));
    },
    onStep: (event) => append({ type: 'step', ...event }),
    onValidation: (event) => append({ type: 'validation', ...event }),
  };
}
