import { photoGroups } from '../../layout/hold-out.js';
import { comparable, stemOf } from '../../layout/paths.js';
import { warning, type Problem } from '../../problem.js';
import type { Inspected } from './inspect.js';

/** A camera's count or time, as in `IMG_0042` or `20240131_093000`, tells photos apart and is no tile's number. */
const CAMERA_NAME = /^.*?(?:\d{8}_\d{6,}|(?<![a-z])(?:img|mg|dsc|dji|pxl)[-_]\d{4,}(?:_\d{6,})?)/;

const splitOf = ({ source }: Inspected) => source.split ?? 'train';

function across(
  groups: Iterable<Inspected[]>,
  relation: string,
  differ: (a: Inspected, b: Inspected) => boolean,
) {
  return [...groups].flatMap(([first, ...rest]) => {
    const other = rest.find(
      (sample) => splitOf(sample) !== splitOf(first) && differ(first, sample),
    );
    if (!other) return [];
    const [a, b] = [first, other].map((sample) => `${sample.source.image} (${splitOf(sample)})`);
    return warning(`${a} and ${b} ${relation}, which flatters scores.`, other.source.image);
  });
}

/** The same image, or tiles of one photo, in two splits. */
export function findLeaks(samples: Inspected[]): Problem[] {
  const stem = ({ source }: Inspected) => comparable(stemOf(source.image));
  const groupOf = new Map(
    photoGroups(samples.map(stem)).flatMap((group) => group.map((at) => [at, group])),
  );
  const photos = Map.groupBy(
    samples,
    (sample, at) => stem(sample).match(CAMERA_NAME)?.[0] ?? groupOf.get(at),
  );
  return [
    ...across(Map.groupBy(samples, ({ hash }) => hash).values(), 'are the same image', () => true),
    ...across(
      photos.values(),
      'are named as tiles of one photo',
      (a, b) => a.hash !== b.hash && stem(a) !== stem(b),
    ),
  ];
}
