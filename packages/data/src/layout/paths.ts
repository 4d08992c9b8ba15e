// Paths here are relative to a dataset's folder, with forward slashes.

/** Names match whatever their letter case and Unicode form. */
export const comparable = (name: string): string => name.normalize('NFC').toLowerCase();

export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf('/'), 0));
export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const withoutExtension = (path: string): string => path.replace(/\.[^./]*$/, '');
export const stemOf = (path: string): string => withoutExtension(nameOf(path));

/** Formats that we cannot decode count too, so that they are refused and not passed over. */
export const PICTURE = /\.(?:jpe?g|jfif|png|webp|tiff?|gif|avif|bmp|hei[cf])$/i;

export const isPicture = (path: string): boolean => PICTURE.test(path);

/** A path as any system writes it, from a folder. It starts with `..` if it leads out of the dataset. */
export function followPath(folder: string, written: string): string {
  const parts: string[] = [];
  for (const part of `${folder}/${written}`.split(/[/\\]/)) {
    if (part === '..' && parts.length && parts.at(-1) !== '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return parts.join('/');
}
