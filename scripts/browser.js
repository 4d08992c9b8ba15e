import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { install, ROOT } from './prepare.js';

const { values, positionals } = parseArgs({
  options: { example: { type: 'string', default: 'browser' } },
  allowPositionals: true,
});
const inside = (folder) =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];

/** The newest model that `seg train` or `npm start` made under runs/, with any synthetic photos of its run; else crack-small. */
function newestRun() {
  const modelOf = (run) => join(run, 'best.safetensors');
  const [run] = inside(join(ROOT, 'runs'))
    .filter((folder) => [modelOf(folder), join(folder, 'options.json')].every(existsSync))
    .sort((a, b) => statSync(modelOf(b)).mtimeMs - statSync(modelOf(a)).mtimeMs);
  return run
    ? [modelOf(run), ...inside(join(run, 'synthetic-pavement', 'test', 'images')).slice(0, 4)]
    : [join(ROOT, 'packages', 'crack-small', 'crack-small.safetensors')];
}

const files = positionals.length
  ? positionals.map((path) => resolve(process.env.INIT_CWD ?? '.', path))
  : newestRun();
const missing = files.find((file) => !existsSync(file));
if (missing) {
  console.error(`${missing} does not exist.`);
  process.exit(1);
}
install();
const { serve } = await import('./serve.js');
const { url } = await serve(values.example, files);
console.log(`\nOpen ${url}\nIt starts with ${files[0]}.`);
