import { groupBy } from '@seg/core';
import type { SplitName } from '../dataset.js';
import type { FileIndex } from './file-index.js';
import { comparable, folderOf, stemOf } from './paths.js';
import { readWords, splitNamed } from './words.js';

/** Files such as `train.txt` and `val.lst`. Of several for a split, VOC's for segmentation count. */
export function findLists(files: string[], pictures: FileIndex): Map<SplitName, string[]> {
  const lists = files.filter(
    (file) =>
      /\.(txt|lst|list|csv)$/i.test(file) &&
      splitNamed(stemOf(file)) &&
      !pictures.named(stemOf(file)).length,
  );
  const ofMasks = lists.filter((file) => readWords(stemOf(folderOf(file))).lean > 0);
  return groupBy(ofMasks.length ? ofMasks : lists, (file) => splitNamed(stemOf(file))!);
}

export interface ListLine {
  number: number;
  text: string;
  /** What it names: the candidates for a photo and, if it gives one, for the mask. */
  files: string[][];
}

const SEPARATORS = /\s*[,;\t]\s*|\s+/g;
const unquoted = (text: string): string => text.replace(/^(["'])(.*)\1$/, '$2');

const isHeading = (text: string): boolean =>
  comparable(text)
    .split(/[^\p{L}\d]+/u)
    .every((word) => /^(file)?(name|path)s?$/.test(word) || !readWords(word).others.length);

/** Each line is a photo, or a photo and its mask. Names may hold spaces, so each cut is tried. */
export function readList(text: string, folder: string, pictures: FileIndex): ListLine[] {
  const find = (field: string) => pictures.find(unquoted(field), folder);
  function filesOf(line: string): string[][] {
    for (const { index, 0: separator } of line.matchAll(SEPARATORS)) {
      const both = [line.slice(0, index), line.slice(index + separator.length)].map(find);
      if (both.every(({ length }) => length)) return both;
    }
    return [find(line)].filter(({ length }) => length);
  }
  return text
    .split('\n')
    .map((line, at) => ({ number: at + 1, text: line.replace(/^\s+|[\s,;]+$/g, '') }))
    .filter(({ text: line }) => line)
    .map((line) => ({ ...line, files: filesOf(line.text) }))
    .filter(
      ({ text: line, files }, at) =>
        files.length || !(line.startsWith('#') || (at === 0 && isHeading(line))),
    );
}
