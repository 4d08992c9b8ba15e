import { interpolateViridis } from 'd3-scale-chromatic';

const SHADES = 256;

/** RGB in the viridis scale, from the least of the values to the greatest. */
export function heatMap(values: Float32Array): Uint8ClampedArray {
  const shades = Array.from({ length: SHADES }, (_, at) =>
    parseInt(interpolateViridis(at / (SHADES - 1)).slice(1), 16),
  );
  const least = values.reduce((a, b) => Math.min(a, b));
  const range = values.reduce((a, b) => Math.max(a, b)) - least || 1;
  const rgb = new Uint8ClampedArray(3 * values.length);
  values.forEach((value, at) => {
    const shade = shades[Math.round(((value - least) / range) * (SHADES - 1))];
    for (let part = 0; part < 3; part++) rgb[3 * at + part] = (shade >> (16 - 8 * part)) & 255;
  });
  return rgb;
}
