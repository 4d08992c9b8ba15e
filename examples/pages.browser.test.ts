import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { syntheticPavement } from '@seg/data';
import { readImage, readRawMask } from '@seg/data/node';
import { measure } from '@seg/measure';
import { createModel } from '@seg/models';
import { createSegmenter, overlay } from '@seg/predict';
import { readModel, writeModel } from '@seg/predict/node';
import { fit } from '@seg/train';
import { encode } from 'fast-png';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { serve } from '../scripts/serve.js';
import { openPage } from '../scripts/testing/browser.js';
import { folderOf, picture } from '../scripts/testing/files.js';
import { synthetic } from './synthetic.js';
import twoPaths from './train-and-deploy/net.js';

const { image } = syntheticPavement(7, { width: 150, height: 101 });
const jpeg = (orientation) =>
  picture(image.data, image.width, 3)
    .withMetadata({ orientation })
    .jpeg({ chromaSubsampling: '4:4:4' })
    .toBuffer();
const folder = await folderOf({ 'plain.jpg': jpeg(1), 'turned.jpg': jpeg(6), 'notes.jpg': 'text' });
const at = (name) => join(folder, name);

async function trained(architecture, { tile, ...settings }, path) {
  const model = createModel(architecture, { classes: synthetic.classes, ...settings });
  await fit(model, synthetic, { steps: 100, size: 32, batch: 4, tile });
  await writeModel(path, model);
  return model;
}
const model = await trained('unet-r', { options: { width: 4 } }, at('cracks.safetensors'));
const inNode = async (name, of = model) => createSegmenter(of).predict(await readImage(at(name)));

const server = await serve('browser', [at('cracks.safetensors')], 0);
afterAll(server.close);

async function openInspector(options) {
  const opened = await openPage(server.url, options);
  await opened.page.getByText('cracks.safetensors (unet-r)').waitFor();
  return opened;
}

async function downloadMask(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download the mask').click(),
  ]);
  return readRawMask(await download.path());
}

async function expectMask(page, name, of) {
  await page.setInputFiles('#files', at(name));
  const [{ values, ...saved }, { labels, width, height }] = [
    await downloadMask(page),
    await inNode(name, of),
  ];
  expect(saved).toMatchObject({ width, height });
  expect(labels.filter(Boolean).length).toBeGreaterThan(0.005 * labels.length);
  expect(
    labels.filter((label, place) => label === values[place]).length / labels.length,
  ).toBeGreaterThanOrEqual(0.999);
  return { width, height, labels: values };
}

test("on WebGPU the page gives Node's mask and overlay, of a turned photo too, and uploads nothing", async () => {
  const { page, problems } = await openInspector();
  expect(await page.textContent('#backend')).toMatch(/^WebGPU on/);
  await expectMask(page, 'plain.jpg');
  const mask = await expectMask(page, 'turned.jpg');
  expect(mask).toMatchObject({ width: 101, height: 150 });

  const shown = await page.evaluate(() => document.querySelector('canvas').toDataURL());
  const pixels = await sharp(Buffer.from(shown.split(',')[1], 'base64'))
    .removeAlpha()
    .raw()
    .toBuffer();
  const { data } = overlay(await readImage(at('turned.jpg')), mask, model.settings.classes);
  expect(data.filter((value, place) => Math.abs(value - pixels[place]) > 2).length).toBe(0);

  await page.getByLabel('Millimetres a pixel').fill('2');
  const { cracks } = measure(mask, { mmPerPixel: 2 });
  const length = Math.round(cracks.reduce((sum, crack) => sum + crack.length, 0));
  await page
    .getByText(`Cracks: ${cracks.length}, ${length.toLocaleString('en')} mm long`)
    .waitFor();

  await page.getByLabel('Threshold').press('End');
  expect((await downloadMask(page)).values.filter(Boolean).length).toBeLessThan(
    mask.labels.filter(Boolean).length,
  );
  expect(problems).toEqual([]);
});

test('a page turns photos by EXIF as Node does, and takes a VideoFrame', async () => {
  const { page } = await openInspector();
  const packages = `/@fs${fileURLToPath(new URL('../packages', import.meta.url))}`;
  await page.evaluate(`(async () => {
    const load = (name) => import('${packages}/' + name + '/dist/index.js');
    await (await load('backend')).useBackend((await load('backend-webgpu')).webgpu());
    globalThis.segmenter = await (await load('predict')).loadSegmenter('/starting/cracks.safetensors');
  })()`);
  const segment = (file) =>
    page.evaluate(async ({ bytes, asFrame }) => {
      const blob = new Blob([Uint8Array.from(bytes)]);
      const source = asFrame
        ? new VideoFrame(await createImageBitmap(blob), { timestamp: 0 })
        : blob;
      const { width, labels } = await globalThis.segmenter.predict(source);
      return { width, labels: [...labels] };
    }, file);
  const cases = [
    ['png', 1, true],
    ...[2, 3, 4, 5, 6, 7, 8].map((turn) => ['jpeg', turn]),
    ['png', 6],
    ['webp', 6],
    ['webp', 7],
  ];
  for (const [format, orientation, asFrame] of cases) {
    const small = picture(image.data, image.width, 3).resize(64, 40).withMetadata({ orientation });
    await small.toFormat(format, { lossless: true, chromaSubsampling: '4:4:4' }).toFile(at('case'));
    const seen = await segment({ bytes: [...readFileSync(at('case'))], asFrame });
    const { width, labels } = await inNode('case');
    const differing = labels.filter((label, place) => label !== seen.labels[place]).length;
    expect
      .soft([format, orientation, seen.width, differing < labels.filter(Boolean).length / 10])
      .toEqual([format, orientation, width, true]);
  }
  await page.close();
});

test('a model that resizes and tiles agrees with Node too', async () => {
  const { page } = await openInspector();
  const tiling = await trained(
    'unet-r',
    { options: { width: 4 }, resize: 120, tile: 64 },
    at('tiles.safetensors'),
  );
  await page.setInputFiles('#files', at('tiles.safetensors'));
  await expectMask(page, 'plain.jpg', tiling);
});

test("a 12-bit camera's PNG gives Node's mask", async () => {
  const data = Uint16Array.from(image.data, (value) => value << 4);
  writeFileSync(at('deep.png'), encode({ ...image, data, depth: 16 }));
  const deepModel = await readModel(at('cracks.safetensors'));
  deepModel.settings.bits = 12;
  await writeModel(at('deep.safetensors'), deepModel);
  const { page } = await openInspector();
  await page.setInputFiles('#files', at('deep.safetensors'));
  await expectMask(page, 'deep.png', deepModel);
  await page.close();
});

test('with no WebGPU it says so and runs on wasm, at the width of a phone', async () => {
  const hideGpu = async (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `delete WorkerNavigator.prototype.gpu;${await (await route.fetch()).text()}`,
    });
  const { page } = await openInspector({
    viewport: { width: 360, height: 700 },
    beforeLoad: (tab) => tab.route('**/worker.ts*', hideGpu),
  });
  expect(await page.textContent('#backend')).toMatch(/^WebAssembly.*no WebGPU/);
  await expectMask(page, 'turned.jpg');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('bad files are named, and the camera and a video then work', async () => {
  const { page } = await openInspector();
  writeFileSync(at('cut.safetensors'), readFileSync(at('cracks.safetensors')).subarray(0, 9000));
  await page.setInputFiles('#files', at('cut.safetensors'));
  await page.getByText(/cut.safetensors. It is cut short/).waitFor();
  await page.setInputFiles('#files', at('notes.jpg'));
  await page.getByText('notes.jpg is not a photo').waitFor();
  await page.getByText('Camera', { exact: true }).press('Enter');
  expect(await downloadMask(page)).toMatchObject({ width: 640, height: 480 });

  const video = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 96, height: 64 });
    const context = canvas.getContext('2d', { willReadFrequently: true });
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm' });
    const painting = setInterval(() => context.fillRect(0, 0, 96, 64), 30);
    recorder.start();
    setTimeout(() => (recorder.stop(), clearInterval(painting)), 2000);
    const { data } = await new Promise((resolve) => (recorder.ondataavailable = resolve));
    return [...new Uint8Array(await data.arrayBuffer())];
  });
  await page.setInputFiles('#files', {
    name: 'road.webm',
    mimeType: 'video/webm',
    buffer: Buffer.from(video),
  });
  await page.getByText('ms for 96×64').waitFor();
  await page.getByText('Pause').click();
  expect(await downloadMask(page)).toMatchObject({ width: 96, height: 64 });
  await page.close();
});

test('one file defines a network that Node trains and a page runs', async () => {
  const own = await trained(twoPaths, { tile: 160 }, at('best.safetensors'));
  const { url, close } = await serve('train-and-deploy', [at('best.safetensors')], 0);
  const { page, problems } = await openPage(url);
  await page.getByText('WebGPU on').waitFor();
  await page.setInputFiles('input', at('plain.jpg'));
  const found = parseInt(await page.getByText('pixels of crack').textContent());
  expect(
    Math.abs(found - (await inNode('plain.jpg', own)).labels.filter(Boolean).length),
  ).toBeLessThan(15);

  const calls = await page.evaluate(async () => {
    let count = 0;
    const { submit } = GPUQueue.prototype;
    GPUQueue.prototype.submit = function (commands) {
      count++;
      submit.call(this, commands);
    };
    await document.querySelector('input').onchange();
    return count;
  });
  // One that segments and draws, and one for the mask that this page asks for.
  expect(calls).toBe(2);
  expect(problems).toEqual([]);
  await close();
});
