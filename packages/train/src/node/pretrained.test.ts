import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadPretrained } from '@seg/models';
import { pretrain } from '@seg/train/node';
import { expect, test, vi } from 'vitest';
import { folderOf } from '../../../../scripts/testing/files.js';
import { startHub } from '../../../../scripts/testing/hub.js';
import { fixtures } from '../../../../scripts/testing/oracle.js';
import { expectFeatures, modelOn, timmFile } from '../../../../scripts/testing/timm.js';

const given = fixtures('encoder').find(({ name }) => name === 'mobilevit-xxs');
const bytes = timmFile(given);

test('weights are downloaded once, with progress', async () => {
  const [{ requests }, cacheFolder] = [await startHub(bytes), await folderOf()];
  const [first, second, onDownload] = [modelOn(given), modelOn(given), vi.fn()];
  await pretrain(first, { cacheFolder, onDownload });
  expect(onDownload).toHaveBeenLastCalledWith(bytes.length, bytes.length);
  expect(requests.splice(0).at(-1).url).toBe(
    '/timm/mobilevit_xxs.cvnets_in1k/resolve/main/model.safetensors',
  );
  await pretrain(second, { cacheFolder });
  expect(requests).toEqual([]);
  for (const model of [first, second]) expectFeatures(model, given);
});

test('with no hub, the two ways out are named, and a local file works', async () => {
  await startHub(bytes, (request, response) => response.writeHead(403).end());
  const model = modelOn(given);
  await expect(pretrain(model)).rejects.toThrow(
    /mobilevit_xxs.*--encoder-weights.*--no-pretrained/,
  );
  await pretrain(model, { encoderWeights: join(await folderOf({ copy: bytes }), 'copy') });
  expectFeatures(model, given);
});

test('a damaged download is not cached', async () => {
  const cacheFolder = await folderOf();
  const corruptBytes = bytes.with(100_000, ~bytes[100_000]);
  await startHub(
    bytes,
    ({ url }, response) => url.includes('/resolve/') && response.end(corruptBytes),
  );
  await expect(pretrain(modelOn(given), { cacheFolder })).rejects.toThrow('checksum');
  expect(readdirSync(cacheFolder)).toEqual([]);
});

test('pretrain and loadPretrained, which fit calls, share the cache under HF_HOME', async () => {
  await startHub(bytes);
  await pretrain(modelOn(given));
  vi.stubEnv('HF_HUB_OFFLINE', '1');
  const model = modelOn(given);
  await loadPretrained(model);
  expectFeatures(model, given);
});
