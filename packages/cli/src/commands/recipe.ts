import { recipe, RECIPES } from '@seg/train';
import { stringify } from 'yaml';
import type { Printing } from '../common-options.js';
import { print } from '../output.js';

export async function run(name: string | undefined, options: Printing): Promise<void> {
  const names = Object.keys(RECIPES);
  if (name === undefined) print(options, names, names.join('\n'));
  else print(options, recipe(name), stringify(recipe(name)).trimEnd());
}
