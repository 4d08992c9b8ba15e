import { SegError } from '@seg/core';
import type { Image } from '@seg/data';
import type { ModelSettings } from '@seg/models';

/** Computed, so that a browser bundle does not include the module. */
const NODE_DATA_MODULE = ['@seg/data', 'node'].join('/');

interface NodeDataModule {
  readImage(path: string, options: { bits?: number }): Promise<Image>;
}

/** Whether this is a page or a worker, which decodes images itself. */
export const canDecodeBitmaps = (): boolean => typeof createImageBitmap === 'function';

export async function fetchOrThrow(url: string | URL): Promise<Response> {
  const response = await fetch(url);
  if (response.ok) return response;
  throw new SegError(
    'SEG_FILE_ACCESS',
    `Cannot fetch ${url}: the server answered ${response.status}.`,
  );
}

/** Decodes the file at `location`: a path or a file URL in Node, and a URL in a browser. */
export async function readImageSource(
  location: string | URL,
  { bits }: ModelSettings,
): Promise<Image | Blob> {
  if (canDecodeBitmaps()) return (await fetchOrThrow(location)).blob();
  const { readImage }: NodeDataModule = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ NODE_DATA_MODULE
  );
  const path =
    typeof location === 'string'
      ? location
      : process.getBuiltinModule('node:url').fileURLToPath(location);
  return readImage(path, { bits });
}
