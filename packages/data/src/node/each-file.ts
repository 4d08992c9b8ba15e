import { availableParallelism } from 'node:os';
import pMap from 'p-map';

export type OnProgress = (done: number, total: number) => void;

/**
 * Works on several items at once, as many as keep the decoders' threads busy. After an error it
 * starts no more, and rejects only when the running ones have settled, so none outlives the call.
 */
export async function eachFile<Item, Result>(
  items: Item[],
  work: (item: Item, index: number) => Promise<Result>,
  onProgress?: OnProgress,
): Promise<Result[]> {
  let doneCount = 0;
  const tasks: Promise<Result>[] = [];
  const startTask = (item: Item, index: number) =>
    (tasks[index] = work(item, index).finally(() => onProgress?.(++doneCount, items.length)));
  try {
    return await pMap(items, startTask, { concurrency: Math.min(2 * availableParallelism(), 8) });
  } catch (error) {
    await Promise.allSettled(tasks);
    throw error;
  }
}
