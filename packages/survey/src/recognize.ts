// Identifies, by their contents, the files of releases that wrote no manifest.
import { open, readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Extent } from '@seg/data';
import {
  eachFile,
  encodeJpeg,
  encodePng,
  readExtent,
  readImage,
  readMaskClasses,
} from '@seg/data/node';
import { readingParts } from './mask-parts.js';
import { getRecordFile, getTileDirectory, REPORT_FILES } from './output-names.js';
import { listRecordFiles, listSubdirectory, readRecords } from './records.js';
import type { PageData } from './report/script.js';
import type { Result } from './results.js';

const HEADER_BYTES = 4096;
/** The start marker and the first quantization table. Cameras and editors put metadata there. */
const JPEG_PREFIX_BYTES = 71;
const BOX_COLUMNS = 'left,top,boxWidth,boxHeight,longitude,latitude';
const CSV_HEADERS: Record<string, RegExp> = {
  'images.csv': /^image,width,height,unit,cracks,length,maxWidth,regions,"?area of .*specks,notes/,
  'cracks.csv': new RegExp(
    `^image,crack,class,unit,length,meanWidth,p95Width,maxWidth,area,angle,kind,unresolved,severityByWidth,${BOX_COLUMNS}$`,
  ),
  'regions.csv': new RegExp(`^image,region,class,unit,area,perimeter,holes,${BOX_COLUMNS}$`),
  frames: /^frame,seconds,unit,cracks,length,maxWidth,regions,"?area of /,
};
const GEOJSON_PREFIX =
  '{"type":"FeatureCollection","features":[\n{"type":"Feature","properties":{"image":';

async function readHeader(path: string): Promise<string> {
  await using file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(HEADER_BYTES));
  return buffer.toString('latin1', 0, bytesRead);
}

/** A file that cannot be read or decoded is not recognized. */
async function filterFiles(
  files: string[],
  isRecognized: (file: string) => Promise<boolean>,
): Promise<string[]> {
  const results = await eachFile(files, (file) => isRecognized(file).catch(() => false));
  return files.filter((_, index) => results[index]);
}

async function hasExtent(path: string, expected?: Extent): Promise<boolean> {
  const { width, height } = await readExtent(path);
  return !expected || (width === expected.width && height === expected.height);
}

let sampleJpeg: Promise<Uint8Array> | undefined;

async function isSurveyJpeg(path: string, extent?: Extent): Promise<boolean> {
  sampleJpeg ??= encodeJpeg({ width: 1, height: 1, channels: 3, data: new Uint8Array(3) });
  const prefix = Buffer.from(await sampleJpeg).toString('latin1', 0, JPEG_PREFIX_BYTES);
  return (await readHeader(path)).startsWith(prefix) && hasExtent(path, extent);
}

/** Only a map that `encodePng` wrote is reproduced by encoding its pixels again. */
async function isProbabilityMap(path: string): Promise<boolean> {
  const image = await readImage(path);
  const data = image.data.filter((_, index) => index % image.channels === 0);
  return (await readFile(path)).equals(await encodePng({ ...image, channels: 1, data }));
}

async function isSurveyCsv(path: string, headerPattern: RegExp): Promise<boolean> {
  const text = await readFile(path, 'utf8');
  if (!text.startsWith('\ufeff') || !text.endsWith('\r\n')) return false;
  const unquotedLines = text.replace(/"[^"]*"/g, '').split('\r\n');
  const columnCounts = new Set(unquotedLines.slice(0, -1).map((line) => line.split(',').length));
  return columnCounts.size === 1 && headerPattern.test(text.slice(1, text.indexOf('\r\n')));
}

/** A mask that was corrected in an editor has other pixel counts than its record. */
async function isSurveyMask(path: string, result?: Result): Promise<boolean> {
  const classes = await readMaskClasses(path);
  if (!classes || !result?.findings) return Boolean(classes);
  const counts = new Float64Array(256);
  await readingParts(path, async (parts) => {
    for await (const { values } of parts)
      for (let index = 0; index < values.length; index++) counts[values[index]]++;
  });
  return isDeepStrictEqual([...counts.subarray(0, classes.length)], result.findings.pixels);
}

async function isSurveyResult(directory: string, file: string, result?: Result): Promise<boolean> {
  const path = join(directory, file);
  if (file.startsWith('masks/')) return isSurveyMask(path, result);
  // The overview and the tiles of a large overlay have sizes of their own.
  const extent = result?.outputs.detail ? undefined : result?.findings;
  const header = await readHeader(path);
  switch (extname(file)) {
    case '.jpg':
      return isSurveyJpeg(path, extent);
    case '.png':
      return (await hasExtent(path, extent)) && isProbabilityMap(path);
    case '.tif':
      // The TIFF writer puts deflated tiles directly after a 16-byte header.
      return /^II[*+]\0.{12}\x78/s.test(header);
    case '.mp4':
      return /^.{4}ftypisom.{24}moov/s.test(header);
    default:
      return isSurveyCsv(path, CSV_HEADERS.frames);
  }
}

/** The data that a survey's report embeds. Rejects for any other file. */
async function readReportData(directory: string): Promise<PageData> {
  const text = await readFile(join(directory, 'report.html'), 'utf8');
  const isReport = text.includes('<title>Survey</title>') && text.endsWith('</script>\n</html>\n');
  const [, json] = /<script type="application\/json" id="data">([^<]*)</.exec(text) ?? [];
  return JSON.parse(isReport ? json : '');
}

const recognizeReportFiles = (directory: string): Promise<string[]> =>
  filterFiles(REPORT_FILES, async (file) => {
    const path = join(directory, file);
    if (file === 'report.html') return Array.isArray((await readReportData(directory)).pictures);
    if (file in CSV_HEADERS) return isSurveyCsv(path, CSV_HEADERS[file]);
    return (await readHeader(path)).startsWith(GEOJSON_PREFIX);
  });

/** The files that a job may have written before it was killed. */
async function listUnfinishedFiles(directory: string, name: string): Promise<string[]> {
  const subdirectories = [`features/${name}`, `probabilities/${name}`, getTileDirectory(name)];
  const nestedFiles = await Promise.all(
    subdirectories.map((subdirectory) => listSubdirectory(directory, subdirectory)),
  );
  return [
    ...['png', 'tif'].flatMap((type) => [`masks/${name}.${type}`, `probabilities/${name}.${type}`]),
    ...['jpg', 'mp4'].map((type) => `overlays/${name}.${type}`),
    `frames/${name}.csv`,
    ...nestedFiles.flat().filter((file) => /^probabilities\/.*\/\d+\.png$|\.jpg$/.test(file)),
  ];
}

/** The files of `survey`: its records, the results that they name, and the report. */
export async function recognizeSurveyFiles(directory: string): Promise<string[]> {
  const files: string[][] = [];
  for await (const record of readRecords(directory)) {
    const { name, result } = record;
    const candidates = result
      ? listRecordFiles(record)
      : await listUnfinishedFiles(directory, name);
    files.push(
      [getRecordFile(name)],
      await filterFiles(candidates, (file) => isSurveyResult(directory, file, result)),
    );
  }
  return files.length ? [...files.flat(), ...(await recognizeReportFiles(directory))] : [];
}

/** The files of `measureMasks`: a report with no records beside it, and the overlays that it shows. */
export async function recognizeMeasureFiles(directory: string): Promise<string[]> {
  const reportFiles = await recognizeReportFiles(directory);
  if (!reportFiles.includes('report.html') || !(await readRecords(directory).next()).done)
    return [];
  const { pictures } = await readReportData(directory);
  const overlays = pictures.flatMap(({ name, detail }) => [
    `overlays/${name}.jpg`,
    ...(detail?.tiles.map((tile) => `${getTileDirectory(name)}/${tile}.jpg`) ?? []),
  ]);
  const isOverlay = (file: string) => isSurveyJpeg(join(directory, file));
  return [...reportFiles, ...(await filterFiles(overlays, isOverlay))];
}
