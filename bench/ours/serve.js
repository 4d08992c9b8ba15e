// The worker's half of bench/turns.js; peers/serve.py is the same in Python.
import { createInterface } from 'node:readline';
import { median } from '../turns.js';

const [TURN_MS, LONG_MS] = [400, 5000];

export const given = JSON.parse(process.argv[2]);

async function turn(work) {
  const times = [];
  for (const end = performance.now() + TURN_MS; performance.now() < end;) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

/** Warms up, then answers `time` with the work's milliseconds, and `peak` with this process's megabytes. */
export async function serve(work) {
  if ((await turn(work)) < LONG_MS || !given.stock) await turn(work);
  console.log('ready 0');
  for await (const word of createInterface({ input: process.stdin }))
    console.log(word, word === 'time' ? await turn(work) : process.resourceUsage().maxRSS / 1024);
}
