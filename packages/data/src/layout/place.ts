import type { SplitName } from '../dataset.js';
import { comparable, folderOf, followPath, PICTURE, stemOf } from './paths.js';
import { readWords, type Words } from './words.js';

/** Where photos and masks are, when their names do not say: a folder, or a pattern with `*`. */
export interface Roles {
  images?: string;
  masks?: string;
}

/** What a file's path says of it. */
export interface Place {
  file: string;
  folder: string;
  split?: SplitName;
  /** Of two files of one name, the one with more is the mask. */
  lean: number;
  saysMask: boolean;
  isAside: boolean;
  /** What each of its folders' names holds besides roles and splits. */
  levels: string[];
  /** Its name: whole, less a mask's suffix, less all words that we know, and less any suffix of a mask. */
  names: string[];
}

const STATED = 3;
const LAST_WORD = /[-_. ]+(\p{L}[\p{L}\d]*)$/u;

function withoutMaskSuffix(stem: string): string {
  const last = LAST_WORD.exec(stem);
  const words = last && readWords(last[1]);
  const isSuffix = words && words.lean > 0 && words.others.length === 0;
  return (isSuffix ? stem.slice(0, last.index) : stem).replace(PICTURE, '');
}

/** Whether a file lies in a folder, or fits a pattern. */
export function matcher(pattern?: string): (file: string) => boolean {
  if (pattern === undefined) return () => false;
  const source = comparable(followPath('', pattern))
    .replace(/[.+?^${}()|[\]\\]/g, '\\$&')
    .replace(/\*+/g, '[^/]*');
  const expression = new RegExp(source ? `(?:^|/)${source}(?:/|$)` : '^[^/]*$');
  return (file) => expression.test(comparable(file));
}

export function placeFiles(files: string[], roles: Roles = {}): Place[] {
  const [isImage, isMask] = [roles.images, roles.masks].map(matcher);
  const folders = new Map<string, Words[]>();
  return files.flatMap((file) => {
    const folder = folderOf(file);
    if (!folders.has(folder)) folders.set(folder, folder ? folder.split('/').map(readWords) : []);
    const path = folders.get(folder)!;
    const stem = comparable(stemOf(file));
    const name = readWords(stem);

    // YOLO's labels are text files.
    const stated = isMask(file) || !PICTURE.test(file) ? STATED : isImage(file) ? -STATED : 0;
    const folderLean = stated || (path.findLast(({ lean }) => lean)?.lean ?? 0);
    const saysMask = stated ? stated > 0 : folderLean > 0 || name.lean > 0;
    if (!stated && (saysMask ? roles.masks : roles.images && roles.masks)) return [];
    const bare = name.others.join('_');
    return {
      file,
      folder,
      split: path.findLast(({ split }) => split)?.split,
      lean: 4 * folderLean + name.lean,
      saysMask,
      isAside: !stated && (path.at(-1)?.isAside ?? false),
      levels: path.map(({ others }) => others.join(' ')),
      names: [
        stem,
        name.lean > 0 ? withoutMaskSuffix(stem) : stem,
        bare,
        saysMask ? bare.replace(LAST_WORD, '') : bare,
      ],
    };
  });
}
