import { existsSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { prepare, ROOT, seg } from './prepare.js';

const PHOTOS_PREDICTED = 8;

const [given, ...trainOptions] = process.argv.slice(2);
if (given?.startsWith('-')) {
  console.error('Usage: npm start [-- FOLDER [options of seg train]]');
  process.exit(1);
}
const backend = prepare();
const { writeSynthetic } = await import('./synthetic.js');
const { openDataset } = await import('@seg/data/node');

/** Each start gets a run folder of its own, so that none replaces another's results. */
function freeFolder(name) {
  for (let count = 1; ; count++) {
    const folder = join(ROOT, 'runs', count === 1 ? name : `${name}-${count}`);
    if (!existsSync(folder)) return folder;
  }
}

// npm runs a script in the project's root, and a user's path is from where they typed it.
const folder = given && resolve(process.env.INIT_CWD ?? '.', given);
const out = freeFolder(folder ? parse(folder).base : 'synthetic');
const data = folder ?? join(out, 'synthetic-pavement');
if (!folder) await writeSynthetic(data);

const small = backend === 'wasm' ? ['--size', '64', '--batch', '4'] : [];
const defaults = trainOptions.length ? [] : ['--minutes', '1', ...small];
const model = join(out, 'best.safetensors');
seg(['train', data, '--out', out, ...defaults, ...trainOptions]);
seg(['eval', model, data]);

const { splits } = await openDataset(data);
// A photo that is embedded in its LabelMe file has no file to predict.
const photos = (splits.test ?? splits.val).items
  .map(({ name }) => join(data, name))
  .filter((path) => !/\.json$/i.test(path));
if (photos.length)
  seg(['predict', model, ...photos.slice(0, PHOTOS_PREDICTED), '--out', join(out, 'predicted')]);

console.log(`\nThe report${folder ? '' : ' on synthetic pavement'} is ${join(out, 'report.html')}`);
