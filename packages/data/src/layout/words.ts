import type { SplitName } from '../dataset.js';
import { comparable } from './paths.js';

type Kind = SplitName | 'image' | 'mask' | 'aside' | 'filler';

/** Each may also end in s. `aside` marks pictures that are made from labels but are not the classes. */
const VOCABULARY: Record<Kind, string> = {
  train: 'train training',
  val: 'val valid validation',
  test: 'test testing',
  image: 'image img photo picture rgb frame input original still sat',
  mask: 'mask msk label lab lbl ann anno annot annotation gt groundtruth truth seg segmentation target',
  aside: 'object instance overlay preview visualization visualisation viz',
  filler:
    'crop set dir data file list split autosplit jpeg jpg png class id color colour ground raw full fine left 8bit semantic',
};

const KINDS = new Map(
  Object.entries(VOCABULARY).flatMap(([kind, words]) =>
    words.split(' ').flatMap((word) => [word, `${word}s`].map((form) => [form, kind as Kind])),
  ),
);
const LONGEST_WORD = 14;
const MOST_WORDS = 4;

/** Reads `trainannot` or `jpegimages` as the words that it wholly consists of, if it does. */
function kindsOf(token: string, most = MOST_WORDS): Kind[] | undefined {
  if (token === '') return [];
  for (let end = Math.min(token.length, LONGEST_WORD); end > 1 && most > 0; end--) {
    const kind = KINDS.get(token.slice(0, end));
    const rest = kind && kindsOf(token.slice(end), most - 1);
    if (rest) return [kind, ...rest];
  }
  return undefined;
}

export interface Words {
  split?: SplitName;
  /** How much the name says "mask": 2 if only that, 1 if "image" too, 0 if neither, −1 if only "image". */
  lean: number;
  isAside: boolean;
  /** What is left of it without the words that we know. */
  others: string[];
}

/** What the name of one folder or file says. */
export function readWords(name: string): Words {
  const kinds = new Set<Kind>();
  const others: string[] = [];
  for (const token of comparable(name).split(/[-_. ]+/)) {
    const word = token.replace(/\d+$/, '');
    const known = kindsOf(word);
    for (const kind of known ?? []) kinds.add(kind);
    const rest = known ? token.slice(word.length) : token;
    if (rest) others.push(rest);
  }
  const splits = (['train', 'val', 'test'] as const).filter((split) => kinds.has(split));
  const lean = 2 * Number(kinds.has('mask')) - Number(kinds.has('image'));
  return {
    split: splits.length === 1 ? splits[0] : undefined,
    lean,
    isAside: kinds.has('aside') && others.length === 0,
    others,
  };
}

/** The split that a name such as `valid` or `train_list` says, and nothing else. */
export function splitNamed(name: string): SplitName | undefined {
  const { split, others } = readWords(name);
  return others.length === 0 ? split : undefined;
}

/** The split that the last part of a path to name one names. */
export const splitOfPath = (path: string): SplitName | undefined =>
  path
    .split('/')
    .map((part) => readWords(part).split)
    .findLast(Boolean);
