import { chromium } from 'playwright-core';
import { afterAll } from 'vitest';

const FLAGS = [
  '--enable-unsafe-webgpu',
  '--disable-background-networking',
  '--disable-component-update',
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
];
// A canvas can show what WebGPU draws only if both use one Vulkan device.
const WITHOUT_GPU = [
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
  '--use-angle=swiftshader',
];

const browser = await chromium.launch({
  executablePath: process.env.SEG_CHROMIUM,
  env: { PATH: process.env.PATH, HOME: process.env.HOME },
  args: [...FLAGS, ...WITHOUT_GPU],
});
afterAll(() => browser.close());

/** `problems` collects uncaught errors, and requests that are not plain reads of the page's own server. */
export async function openPage(url, { beforeLoad, ...options } = {}) {
  const page = await browser.newPage(options);
  const problems = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('request', (request) => {
    if (
      request.method() !== 'GET' ||
      !request
        .url()
        .replace(/^blob:/, '')
        .startsWith(url)
    )
      problems.push(request.url());
  });
  await beforeLoad?.(page);
  await page.goto(url);
  return { page, problems };
}
