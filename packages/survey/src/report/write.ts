import { withFileErrorContext, type OutputDirectory } from '@seg/core/node';
import type { Measuring } from '../options.js';
import { REPORT_FILES } from '../output-names.js';
import type { Entry, Failure } from '../results.js';
import { createStagingArea } from '../staging.js';
import { startDigest } from './digest.js';
import { featuresOf } from './geojson.js';
import { reportPage } from './page.js';
import { crackRows, csvLines, regionRows, totalsOf, type Row } from './tables.js';

type Append = (text: string) => Promise<void>;

/**
 * Writes the report, and those tables that have rows, and returns their paths. Entries are iterated
 * once, and not kept.
 */
export async function writeReport(
  output: OutputDirectory,
  entries: AsyncIterable<Entry> | Entry[],
  about: Measuring & { failed: Failure[] },
): Promise<string[]> {
  const [report, images, ...streamed] = REPORT_FILES;
  const { stagedFiles, stageFile } = createStagingArea(output);

  /** Runs `fill` with a function that appends to each of the streamed files. */
  function stageStreams(
    fill: (appends: Append[]) => Promise<void>,
    appends: Append[] = [],
  ): Promise<void> {
    if (appends.length === streamed.length) return fill(appends);
    const name = streamed[appends.length];
    return stageFile(name, (file) => {
      const append: Append = async (text) => {
        if (text)
          await withFileErrorContext('write', output.getPath(name), () => file.appendFile(text));
      };
      return stageStreams(fill, [...appends, append]);
    });
  }

  const digest = startDigest(about.severity);
  const imageRows: Row[] = [];
  const counts = [0, 0, 0];
  await stageStreams(async ([cracks, regions, geojson]) => {
    for await (const entry of entries) {
      digest.add(entry);
      const { name, findings, classes } = entry;
      if (!findings) continue;
      const { width, height, specks, notes } = findings;
      imageRows.push({
        image: name,
        width,
        height,
        ...totalsOf(findings, classes),
        specks,
        notes: notes.join(' '),
      });
      const found = [crackRows(name, findings), regionRows(name, findings)];
      await Promise.all(
        [cracks, regions].map((append, at) => append(csvLines(found[at], !counts[at]))),
      );
      found.forEach(({ length }, at) => (counts[at] += length));
      for (const feature of featuresOf(findings, found[0], found[1]))
        await geojson(
          `${counts[2]++ ? ',' : '{"type":"FeatureCollection","features":['}\n${feature}`,
        );
    }
    await geojson('\n]}\n');
  });

  // Masks may have different classes, and so different columns.
  const blank = Object.fromEntries(
    [...new Set(imageRows.flatMap(Object.keys))].map((key) => [key, undefined]),
  );
  await stageFile(
    images,
    csvLines(
      imageRows.map((row) => ({ ...blank, ...row })),
      true,
    ),
  );
  const tables = [images, ...streamed];
  const written = tables.filter((_, at) => [imageRows.length, ...counts][at]);
  await stageFile(report, reportPage(digest.finish(), written, about));
  const emptyTables = tables.filter((table) => !written.includes(table));
  await output.commit(stagedFiles.filter(({ name }) => !emptyTables.includes(name)));
  await output.remove(emptyTables);
  return [report, ...written].map((name) => output.getPath(name));
}
