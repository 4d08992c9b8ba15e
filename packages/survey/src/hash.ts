import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { withFileErrorContext } from '@seg/core/node';

export const stampOf = (path: string): Promise<string> =>
  withFileErrorContext('read', path, () =>
    stat(path).then(({ size, mtimeMs }) => `${size} ${Math.floor(mtimeMs)}`),
  );

export const hashOfFile = (path: string): Promise<string> =>
  withFileErrorContext('read', path, async () => {
    const hash = createHash('sha1');
    await pipeline(createReadStream(path, { highWaterMark: 1 << 20 }), hash);
    return hash.digest('hex');
  });

export const hashOf = (...values: unknown[]): string =>
  createHash('sha1').update(JSON.stringify(values)).digest('hex');

/** Identifies a model and the settings. Records store it, so it must never change. */
export const computeFingerprint = async (model: string, settings: object): Promise<string> =>
  hashOf(await hashOfFile(model), settings);
