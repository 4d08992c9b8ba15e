/** Cuts `total` into nearly equal runs of about `most` at most, all but the last a multiple of `unit`. */
export function runs(total: number, most: number, unit = 1): [start: number, length: number][] {
  const length = Math.ceil(total / Math.ceil(total / most) / unit) * unit;
  return Array.from({ length: Math.ceil(total / length) }, (_, at) => [
    at * length,
    Math.min(length, total - at * length),
  ]);
}
