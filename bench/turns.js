// Takes turns between two contenders, A B A B, so that both meet the same changes in the machine's speed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

/** Idle threads spin for up to 200 ms. */
const SETTLING_MS = 250;
/** A peer that is this many times slower than the fastest so far gets one round. */
const HOPELESS = 1.5;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function start([program, ...args]) {
  const env = {
    ...process.env,
    ORT_DISABLE_TELEMETRY: '1',
    NO_ALBUMENTATIONS_UPDATE: '1',
    PYTHONDONTWRITEBYTECODE: '1',
  };
  const child = spawn(program, args, { env });
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([code]) => code);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const fail = () => Promise.reject(new Error(errors.trim().split('\n').at(-1)));
  /** The number on the next line that starts with this word. */
  async function read(word) {
    for (let line; !(line = await lines.next()).done;)
      if (line.value.startsWith(`${word} `)) return Number(line.value.slice(word.length));
    return ended.then(fail);
  }
  return { child, read, finish: async () => (await ended) === 0 || fail() };
}

export const runToEnd = (command) => {
  const { child, finish } = start(command);
  child.stdin.end();
  return finish();
};

/** A process that warms up, and then times its work whenever it is asked: see `serve`. */
export async function openWorker(command) {
  const { child, read, finish } = start(command);
  await read('ready');
  const ask = (word) => (child.stdin.write(`${word}\n`), read(word));
  return {
    time: () => ask('time'),
    peak: () => ask('peak'),
    close: () => (child.stdin.end(), finish()),
  };
}

/** A process that is timed from its start to its exit. The first run fills the disk's cache. */
async function openWhole(commandOf) {
  let megabytes;
  async function time() {
    const begun = performance.now();
    const { read, finish } = start(commandOf());
    megabytes = await read('peak');
    await finish();
    return performance.now() - begun;
  }
  await time();
  return { time, peak: () => megabytes, close() {} };
}

const open = (contender) =>
  Array.isArray(contender) ? openWorker(contender) : openWhole(contender);

/** A contender is a worker's command, or a function that gives a command to time whole. */
export async function compare(own, peers, rounds) {
  const ours = await open(own);
  const rows = [];
  let least = Infinity;
  for (const [peer, contender] of peers) {
    try {
      const theirs = await open(contender);
      const [a, b] = [[], []];
      while (a.length < rounds && !(b[0] / a[0] > HOPELESS * least)) {
        for (const [side, taken] of [
          [ours, a],
          [theirs, b],
        ]) {
          await sleep(SETTLING_MS);
          taken.push(await side.time());
        }
      }
      const ratios = b.map((ms, round) => ms / a[round]);
      if (!peer.includes('int8')) least = Math.min(least, median(ratios));
      const summary = async (side, taken) => ({ ms: median(taken), megabytes: await side.peak() });
      rows.push({ peer, ratios, ours: await summary(ours, a), theirs: await summary(theirs, b) });
      await theirs.close();
    } catch ({ message }) {
      rows.push({ peer, error: message.slice(0, 120) });
    }
  }
  await ours.close();
  return rows;
}
