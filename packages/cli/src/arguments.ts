import { InvalidArgumentError, Option } from 'commander';

function refuse(expected: string): never {
  throw new InvalidArgumentError(`Expected ${expected}.`);
}

export const whole =
  (least: number) =>
  (text: string): number =>
    /^\s*\d+\s*$/.test(text) && Number(text) >= least && Number.isSafeInteger(Number(text))
      ? Number(text)
      : refuse(`a whole number, ${least} or more`);

export const notNegative = (text: string): number =>
  text.trim() && Number.isFinite(Number(text)) && Number(text) >= 0
    ? Number(text)
    : refuse('a number such as 0.5, not below 0');

export const positive = (text: string): number => notNegative(text) || refuse('a number above 0');

export const degrees = (text: string): number =>
  /^\s*[-+]?(\d+\.?\d*|\.\d+)\s*°?\s*$/.test(text)
    ? parseFloat(text)
    : refuse('degrees, such as 90');

const LONGEST_SIDE = 16384;

/** `N` or `HxW`. */
export function size(text: string): number | [number, number] {
  const [, ...given] = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(text) ?? [];
  const sides = given.filter(Boolean).map(Number);
  if (!sides.length || sides.some((side) => side < 1 || side > LONGEST_SIDE)) {
    refuse(`N or HxW, such as 256 or 360x480, with sides from 1 to ${LONGEST_SIDE}`);
  }
  return sides.length === 1 ? sides[0] : [sides[0], sides[1]];
}

/** A number, or names with commas between. One class means one besides the background. */
export function classes(text: string): number | string[] {
  if (/^\s*\d+\s*$/.test(text)) return Math.max(whole(1)(text), 2);
  const names = text.split(',').map((name) => name.trim());
  if (!names.every(Boolean)) refuse('a number, or names such as background,crack');
  return names.length === 1 ? ['background', ...names] : names;
}

/** Adds names, with commas between, to the earlier ones. */
export function names(text: string, earlier: string[] = []): string[] {
  const given = text.split(',').map((name) => name.trim());
  return given.every(Boolean) ? [...earlier, ...given] : refuse('names with commas between');
}

export const numbers = (text: string): number[] => text.split(',').map(notNegative);

export const seedList = (text: string): number[] => [...new Set(text.split(',').map(whole(0)))];

export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export type Assignments = Record<string, string | number | boolean>;

/** Adds `key=value` to the earlier ones. */
export function setting(text: string, earlier: Assignments = {}): Assignments {
  const [, key, value] = /^\s*([^=\s]+)\s*=\s*(\S.*?)\s*$/.exec(text) ?? refuse('key=value');
  const isFlag = /^(true|false)$/i.test(value);
  const parsed = isFlag
    ? /true/i.test(value)
    : Number.isFinite(Number(value))
      ? Number(value)
      : value;
  return { ...earlier, [key]: parsed };
}

export const option = <Value>(
  flags: string,
  description: string,
  parse: (text: string, earlier: Value) => Value,
): Option => new Option(flags, description).argParser(parse);
