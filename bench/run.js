// npm run bench -- [WORD ...]: times us and the peers in turn, on each case whose name has every word.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { listCases } from './cases.js';
import { compare, median } from './turns.js';

const { values: options, positionals: words } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '3' },
    seed: { type: 'string', default: String(Date.now() % 1e6) },
    peers: { type: 'string', default: '' },
    out: { type: 'string' },
    list: { type: 'boolean' },
  },
});

const figure = (value) => String(value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
const times = (ratio) => `${ratio.toFixed(2)}×`;

function describe({ peer, error, ours, theirs, ratios }) {
  if (error) return `  ${peer.padEnd(20)} failed: ${error}`;
  const spread = `${times(Math.min(...ratios))} to ${times(Math.max(...ratios))}`;
  const side = ({ ms, megabytes }) => `${figure(ms)} ms, ${Math.round(megabytes)} MB`.padStart(20);
  return `  ${peer.padEnd(20)}${side(theirs)}   seg${side(ours)}   ${times(median(ratios))} (${spread})`;
}

const folder = mkdtempSync(join(tmpdir(), 'seg-bench-'));
const cases = listCases(folder, Number(options.seed)).filter(({ name }) =>
  words.every((word) => new RegExp(word).test(name)),
);
const results = [];
console.log(
  `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}, --seed ${options.seed}`,
);
try {
  for (const each of cases) {
    console.log(each.name);
    if (options.list) continue;
    const peers = Object.entries(each.peers).filter(([name]) =>
      new RegExp(options.peers).test(name),
    );
    await each.prepare?.();
    const rows = await compare(each.ours, peers, Number(options.rounds));
    for (const row of rows) console.log(describe(row));
    // A peer in int8 is shown for comparison, but the measure is the best in float32.
    const rivals = rows.filter(({ error, peer }) => !error && !peer.includes('int8'));
    const ratio = Math.min(...rivals.map(({ ratios }) => median(ratios)));
    results.push({ name: each.name, group: each.name.split(':')[0], ratio, rows });
    if (options.out) writeFileSync(options.out, JSON.stringify(results, null, 2));
  }
} finally {
  rmSync(folder, { recursive: true });
}

for (const group of new Set(results.map((result) => result.group))) {
  const ratios = results
    .filter((result) => result.group === group && result.ratio < Infinity)
    .map(({ ratio }) => ratio);
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  if (ratios.length)
    console.log(
      `${group}: ${times(mean)} the fastest peer in the geometric mean of ${ratios.length}, ${times(Math.min(...ratios))} at the least`,
    );
}
