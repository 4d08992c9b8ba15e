import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { withOutputDirectory } from '@seg/core/node';
import { survey } from '@seg/survey';
import { expect, test } from 'vitest';
import { openPage } from '../../../../scripts/testing/browser.js';
import { folderOf } from '../../../../scripts/testing/files.js';
import { barredPng, darkness, darknessModel } from '../../../../scripts/testing/surveys.js';
import { readRecord } from '../records.js';
import { writeReport } from './write.js';

test('a report of 10,000 images shows a page of rows, sorts them, and zooms on an overlay', async () => {
  const out = await folderOf();
  await survey(await darknessModel(), [await folderOf({ 'a #1.png': barredPng(50) })], {
    out,
    definitions: [darkness],
  });
  const { result } = await readRecord(out, 'a #1');
  const [crack] = result.findings.cracks;
  const entries = Array.from({ length: 10_000 }, (_, at) => ({
    ...result,
    name: `<i>${at}`,
    findings: {
      ...result.findings,
      cracks: [{ ...crack, length: 1 + at, meanWidth: 10_000 - at }],
    },
  }));
  await withOutputDirectory(out, { owner: 'predict' }, (output) =>
    writeReport(output, entries, { failed: [] }),
  );

  const { page, problems } = await openPage(pathToFileURL(join(out, '/')).href);
  await page.goto(pathToFileURL(join(out, 'report.html')).href);
  const cracks = page.locator('section', { hasText: 'Mean width' });
  const firstName = () => cracks.locator('td').first().textContent();
  expect([await cracks.locator('tbody tr').count(), await firstName()]).toEqual([50, '<i>9999']);
  await cracks.getByText('Mean width').click();
  await cracks.getByText('Next').click();
  expect(await firstName()).toBe('<i>50');

  await cracks.getByText('<i>50', { exact: true }).click();
  const widthInView = async () =>
    Number((await page.locator('dialog svg').getAttribute('viewBox')).split(' ')[2]);
  const before = await widthInView();
  await page.getByRole('button', { name: '+' }).click();
  expect([await widthInView(), problems]).toEqual([before / 2, []]);
  await page.evaluate(() => document.querySelector('dialog image').decode());
});
