import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isGeneratedPage, tryReadFile } from '../recognize-run.js';

export const COMPARISON_FILE_NAMES = {
  markdown: 'results.md',
  csv: 'results.csv',
  html: 'report.html',
};

// These describe what releases without a manifest wrote, so they never change.
const MARKDOWN_PATTERN =
  /^# .*\n\n.*Scores are means over seeds, ± their standard deviation\.\n\n\| Variant +\| Seeds \|.*\n(\|.*\|\n)+$/;
const CSV_HEADER =
  '\ufeffvariant,seed,f1,iou,precision,recall,pixelAccuracy,validationIoU,steps,seconds,parameters,flops,framesPerSecond,';
const PAGE_PATTERN = /Scores are means over seeds, ± their standard deviation\.<\/p>/;

/** The reports of a comparison in a directory that has no manifest, identified by their contents. */
export async function recognizeComparisonFiles(directory: string): Promise<string[]> {
  const { markdown, csv, html } = COMPARISON_FILE_NAMES;
  const readText = (name: string) =>
    tryReadFile(join(directory, name), (path) => readFile(path, 'utf8'));
  const hasMarkdown = MARKDOWN_PATTERN.test((await readText(markdown)) ?? '');
  const csvText = await readText(csv);
  // With no finished run, the CSV file is empty.
  const hasCsv =
    csvText === ''
      ? hasMarkdown
      : csvText?.startsWith(CSV_HEADER) && csvText.split('\r\n', 1)[0].endsWith(',backend');
  const hasHtml = isGeneratedPage((await readText(html)) ?? '', PAGE_PATTERN);
  return [hasMarkdown ? markdown : [], hasCsv ? csv : [], hasHtml ? html : []].flat();
}
