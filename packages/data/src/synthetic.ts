import { rules, validateArgument } from '@seg/core';
import type { Extent, Sample } from './image.js';
import { below, between, randomFrom, type Random } from './random.js';
import { EXTENT } from './resample.js';

/** Noise from −1 to 1 that varies smoothly over about `cell` pixels. */
function smoothNoise({ width, height }: Extent, cell: number, random: Random) {
  const columns = Math.ceil(width / cell) + 2;
  const knots = Array.from({ length: columns * (Math.ceil(height / cell) + 2) }, () =>
    between(random, -1, 1),
  );
  const mix = (a: number, b: number, share: number) =>
    a + (b - a) * share * share * (3 - 2 * share);
  return (x: number, y: number): number => {
    const at = Math.floor(y / cell) * columns + Math.floor(x / cell);
    const along = (start: number) => mix(knots[start], knots[start + 1], (x / cell) % 1);
    return mix(along(at), along(at + columns), (y / cell) % 1);
  };
}

/** How much of each pixel the cracks cover: wandering lines of changing width, with branches. */
function drawCracks({ width, height }: Extent, random: Random): Float32Array {
  const cover = new Float32Array(width * height);
  function dab(x: number, y: number, radius: number): void {
    for (
      let row = Math.max(Math.floor(y - radius), 0);
      row < Math.min(y + radius + 1, height);
      row++
    ) {
      for (
        let column = Math.max(Math.floor(x - radius), 0);
        column < Math.min(x + radius + 1, width);
        column++
      ) {
        const share = Math.min(radius + 0.5 - Math.hypot(column - x, row - y), 1);
        cover[row * width + column] = Math.max(cover[row * width + column], share);
      }
    }
  }
  function walk(x: number, y: number, course: number, radius: number, length: number): void {
    for (let step = 0, heading = course; step < length; step++) {
      heading += between(random, -0.45, 0.45) + 0.08 * (course - heading);
      radius = Math.min(Math.max(radius + between(random, -0.1, 0.1), 0.8), 3);
      dab((x += Math.cos(heading)), (y += Math.sin(heading)), radius);
      if (random() < 0.004)
        walk(x, y, heading + between(random, -1.3, 1.3), radius * 0.6, length / 4);
    }
  }
  for (let cracks = 1 + below(random, 2); cracks > 0; cracks--) {
    const [x, y] = [width, height].map((side) => between(random, 0.2, 0.8) * side);
    const [course, radius] = [between(random, 0, Math.PI), between(random, 1, 2.5)];
    for (const turn of [0, Math.PI])
      walk(x, y, course + turn, radius, between(random, 0.3, 0.8) * width);
  }
  return cover;
}

/** A synthetic picture of grainy, stained pavement with cracks, and the mask of those cracks. */
export function syntheticPavement(
  seed: number,
  extent: Extent = { width: 256, height: 192 },
): Sample {
  validateArgument('syntheticPavement', 'seed', seed, rules.union(rules.number(), rules.string));
  validateArgument('syntheticPavement', 'extent', extent, EXTENT);
  const { width, height } = extent;
  const random = randomFrom('pavement', seed);
  const [light, stains, stones] = [160, 28, 2.5].map((cell) => smoothNoise(extent, cell, random));
  const cover = drawCracks(extent, random);
  const [grey, warmth, depth] = [
    between(random, 105, 180),
    between(random, -3, 9),
    between(random, 0.45, 0.75),
  ];

  const data = new Uint8ClampedArray(width * height * 3);
  cover.forEach((share, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const surface =
      grey + 22 * light(x, y) - 70 * Math.max(stains(x, y) - 0.45, 0) + 30 * stones(x, y) ** 3;
    const value = surface * (1 - depth * share) + between(random, -12, 12);
    data.set([value + warmth, value, value - warmth], 3 * at);
  });
  const labels = Uint8Array.from(cover, (share) => Number(share >= 0.5));
  return { image: { width, height, channels: 3, data }, mask: { width, height, labels } };
}
