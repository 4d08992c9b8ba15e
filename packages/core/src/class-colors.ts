const FIRST_COLORS = (
  '000000 ff2828 3cb44b ffe119 4363d8 911eb4 42d4f4 f58231 f032e6 bfef45 ' +
  'fabed4 469990 dcbeff 9a6324 fffac8 800000 aaffc3 808000 ffd8b1 000075'
)
  .split(' ')
  .map((hex) => parseInt(hex, 16));

/** The color of a class that states none. After the listed ones, a large odd step keeps them distinct. */
export function getDefaultClassColor(label: number): [number, number, number] {
  const packed = FIRST_COLORS[label] ?? (label * 0x9e3779) & 0xffffff;
  return [packed >> 16, (packed >> 8) & 255, packed & 255];
}
