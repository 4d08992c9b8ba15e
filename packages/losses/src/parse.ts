import { rules, suggestName, validateArgument } from '@seg/core';
import { clDice } from './cl-dice.js';
import {
  complementWeights,
  inverseSqrtWeights,
  medianFrequencyWeights,
  type PixelCounts,
} from './class-weights.js';
import { sum, weighted } from './combine.js';
import { crossEntropy } from './cross-entropy.js';
import type { LossFactory } from './factory.js';
import { focal } from './focal.js';
import type { Loss } from './loss.js';
import { lovasz } from './lovasz.js';
import { ohem } from './ohem.js';
import { dice, jaccard, tversky } from './overlap.js';

const LOSSES: Record<string, LossFactory> = {
  bce: crossEntropy,
  'cross-entropy': crossEntropy,
  focal,
  dice,
  jaccard,
  tversky,
  ohem,
  lovasz,
  'cl-dice': clDice,
};

const FORMULAS = {
  complement: complementWeights,
  'inverse-sqrt': inverseSqrtWeights,
  'median-frequency': medianFrequencyWeights,
};

/** Letter case, hyphens and accents do not matter in a name. */
const plain = (name: string) => name.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase();

function lookUp<Value>(table: Record<string, Value>, given: string, kind: string): [string, Value] {
  const found = Object.entries(table).find(([name]) => plain(name) === plain(given));
  if (found) return found;
  throw new Error(`"${given}" is not ${kind}. ${suggestName(given, Object.keys(table))}`);
}

function number(text: string, name: string, most = Infinity): number {
  const value = text.trim() ? Number(text) : NaN;
  if (Number.isFinite(value) && value >= 0 && value <= most) return value;
  const range = most < Infinity ? `from 0 to ${most}` : 'of 0 or more';
  throw new Error(`${name} must be a number ${range}, got "${text.trim()}".`);
}

function classWeights(text: string, name: string, pixels?: PixelCounts): number[] {
  const [, list] = /^\[(.*)\]$/.exec(text) ?? [];
  if (list !== undefined) {
    const weights = list.split(',').map((part) => number(part, `Each of ${name}`));
    if (!pixels || weights.length === pixels[0].length) return weights;
    throw new Error(
      `${name} has ${weights.length} weights, but there are ${pixels[0].length} classes.`,
    );
  }
  const [, formula] = lookUp(
    FORMULAS,
    text,
    'a list such as [0.2, 1], or a formula for class weights',
  );
  if (!pixels) throw new Error(`${name}=${text} needs the pixel counts of the training set.`);
  return formula(pixels).map((weight) => Number(weight.toPrecision(6)));
}

function parseTerm(term: string, pixels?: PixelCounts): Loss {
  const parts = /^(?:([\d.]+(?:e-?\d+)?)\s*\*?\s*)?(\p{L}[\p{L}_-]*)\s*(?:\((.*)\))?$/su.exec(term);
  if (!parts)
    throw new Error(`"${term}" is not a loss. Expected a sum such as dice + 0.5*focal(gamma=2).`);
  const [, weight, given, list = ''] = parts;
  const [name, create] = lookUp(LOSSES, given, 'a loss');
  const settings = list.trim() ? list.split(/,(?![^[]*\])/) : [];
  const options = settings.map((setting) => {
    const [word, ...value] = setting.split('=').map((part) => part.trim());
    const [key, limit] = lookUp(create.optionLimits, word, `an option of ${name}`);
    const text = value.join('=');
    return [key, limit === 'classes' ? classWeights(text, key, pixels) : number(text, key, limit)];
  });
  const loss = create(Object.fromEntries(options));
  return weight === undefined ? loss : weighted(number(weight, 'A weight'), loss);
}

/**
 * Reads a weighted sum such as `dice + 0.5*focal(gamma=2)`. Class weights given by a formula, as in
 * `ohem(weights=inverse-sqrt)`, need the training set's `pixels`.
 */
export function parseLoss(text: string, pixels?: PixelCounts): Loss {
  validateArgument('parseLoss', 'text', text, rules.string);
  return sum(...text.split('+').map((term) => parseTerm(term.trim(), pixels)));
}
