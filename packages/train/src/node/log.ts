import { readFile } from 'node:fs/promises';
import { ignoreMissingFile, withFileErrorContext } from '@seg/core/node';
import type { StepEvent, ValidationEvent } from '../run.js';

export type LogEntry = ({ type: 'step' } & StepEvent) | ({ type: 'validation' } & ValidationEvent);

/** A last line that a kill or a full disk cut short has no line break, and is left out. */
export async function readLog(path: string): Promise<LogEntry[]> {
  return withFileErrorContext('read', path, async () => {
    const text = (await ignoreMissingFile(readFile(path, 'utf8'))) ?? '';
    const lines = text.split('\n').slice(0, -1);
    return lines.map((line) => JSON.parse(line) as LogEntry);
  });
}
