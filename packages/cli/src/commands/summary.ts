import { pair, useBackend } from '@seg/backend';
import { wasm } from '@seg/backend/wasm';
import { summarize } from '@seg/models';
import type { Printing } from '../common-options.js';
import { modelFrom, type ShapeOptions } from '../model-argument.js';
import { columns, print } from '../output.js';

export async function run(
  id: string,
  options: ShapeOptions & Printing & { depth: number },
): Promise<void> {
  await useBackend(wasm());
  const summary = summarize(await modelFrom(id, options), pair(options.size));
  const cost = ({ parameters, flops }: Pick<typeof summary, 'parameters' | 'flops'>) => [
    parameters.toLocaleString('en'),
    (flops / 1e9).toFixed(3),
  ];
  const layers = summary.layers.filter(({ depth }) => depth <= options.depth);
  const rows = [
    ['layer', 'type', 'output', 'parameters', 'GFLOP'],
    ...layers.map((layer) => [layer.name, layer.type, layer.output.join('×'), ...cost(layer)]),
    ['total', '', '', ...cost(summary)],
  ];
  print(options, { ...summary, layers }, columns(rows, 3));
}
