import { createRule, validateArgument } from '@seg/core';

/** A fraction from 0 to 1, or null where there was nothing to score. */
export type Score = number | null;

export const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

export function mean(scores: Score[]): Score {
  const known = scores.filter((score) => score !== null);
  return known.length ? total(known) / known.length : null;
}

/** One figure from those of each class: the foreground's for two classes, else their mean. */
export const headline = (scores: Score[]): Score =>
  mean(scores.length === 2 ? scores.slice(1) : scores);

export type FScores = Record<'precision' | 'recall' | 'f1', Score>;

/** Of `found` pixels `right` are right, and of `actual` pixels `reached` are found. */
export function fScores(right: number, found: number, reached: number, actual: number): FScores {
  if (actual + found === 0) return { precision: null, recall: null, f1: null };
  const [precision, recall] = [right && right / found, reached && reached / actual];
  return {
    precision,
    recall,
    f1: right && reached && (2 * right * reached) / (right * actual + reached * found),
  };
}

export function formatScore(score: Score): string {
  if (score === null || score === undefined) return '–';
  validateArgument(
    'formatScore',
    'score',
    score,
    createRule('a number or null', (value) => typeof value === 'number'),
  );
  return score.toFixed(4);
}
