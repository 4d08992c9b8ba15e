import { rules, validateArgument } from '@seg/core';
import { SEVERITY_RULE } from './option-rules.js';

const WIDTH_RULE = rules.number({ min: 0 });

/** Levels from the least severe up. Each takes the widths in millimetres `upTo` or `below` its limit; the last, all others. */
export interface Severity {
  title: string;
  levels: { name: string; upTo?: number; below?: number }[];
}

/** By width only. The limits are from agency manuals that cite these standards, not from the standards' own text. */
export const SEVERITIES: Record<string, Severity> = {
  ltpp: {
    title: 'FHWA LTPP, asphalt',
    levels: [{ name: 'low', upTo: 6 }, { name: 'moderate', upTo: 19 }, { name: 'high' }],
  },
  'astm-d6433': {
    title: 'ASTM D6433, roads',
    levels: [{ name: 'low', below: 10 }, { name: 'medium', below: 75 }, { name: 'high' }],
  },
  // Its "high" depends on spalling and loose material, which a width does not show.
  'astm-d5340': {
    title: 'ASTM D5340, airfields',
    levels: [{ name: 'low', upTo: 6 }, { name: 'medium' }],
  },
};

/** A preset's name, or levels such as `fine<3,wide<=10,severe`. */
export function parseSeverity(text: string): Severity {
  validateArgument('parseSeverity', 'text', text, rules.string);
  const key = text.trim().toLowerCase();
  if (Object.hasOwn(SEVERITIES, key)) return SEVERITIES[key];
  const parts = text
    .split(',')
    .map((part) => /^\s*([^<≤]*[^<≤\s])\s*(?:(<=|≤|<)\s*(\d*\.?\d+)\s*(?:mm)?)?\s*$/.exec(part));
  const limits = parts.map((part) => Number(part?.[3] ?? Infinity));
  const isRising = limits.every((limit, at) => limit > (limits[at - 1] ?? 0));
  if (
    parts.length < 2 ||
    !parts.every((part) => part && /\D/.test(part[1])) ||
    !isRising ||
    limits.at(-1) !== Infinity
  ) {
    throw new Error(
      `The severity is one of ${Object.keys(SEVERITIES).join(', ')}, or rising limits in millimetres such as ` +
        `"fine<3,wide<=10,severe"; got ${JSON.stringify(text)}.`,
    );
  }
  const levels = parts.map((part, at) => ({
    name: part![1],
    ...(part![2] && { [part![2] === '<' ? 'below' : 'upTo']: limits[at] }),
  }));
  return { title: 'Your own limits', levels };
}

export function severityOf(widthInMillimetres: number, severity: Severity): string {
  validateArgument('severityOf', 'widthInMillimetres', widthInMillimetres, WIDTH_RULE);
  validateArgument('severityOf', 'severity', severity, SEVERITY_RULE);
  const { levels } = severity;
  // So that a width of exactly a limit is not moved past it by rounding.
  const width = Number(widthInMillimetres.toPrecision(9));
  return (
    levels.find(({ upTo = Infinity, below = Infinity }) => width <= upTo && width < below) ??
    levels.at(-1)!
  ).name;
}

export function describeSeverity(severity: Severity): string {
  validateArgument('describeSeverity', 'severity', severity, SEVERITY_RULE);
  const { title, levels } = severity;
  const limits = levels.map(
    ({ name, upTo, below }) =>
      `${name} ${upTo ? `≤ ${upTo} mm` : below ? `< ${below} mm` : 'above'}`,
  );
  return `${title}, by mean width only: ${limits.join(', ')}`;
}
