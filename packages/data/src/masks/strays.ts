import { brief, fault, type Problem } from '../problem.js';
import type { MaskEncoding } from './encoding.js';
import { describeValue } from './values.js';

export function strayProblem(
  file: string,
  strays: (number | string)[],
  { classes }: MaskEncoding,
): Problem {
  const [stray] = strays;
  const more = strays.length > 1 ? ` (and ${strays.length - 1} more)` : '';
  const held =
    typeof stray === 'string' ? `the label ${JSON.stringify(stray)}` : describeValue(stray);
  const way =
    strays.length > 8
      ? ' So many values come from JPEG or smooth resizing: save masks as PNG, resized by nearest neighbour.'
      : /^the value/.test(held)
        ? ` If it marks pixels that are not labelled, pass --ignore ${stray}.`
        : '';
  const names = brief(classes.map(({ name }) => name));
  return fault(
    `${file} holds ${held}${more}, which is none of the ${classes.length} classes (${names}).${way}`,
    file,
  );
}
