import { rules, SegError, validateArgument, validateOptions } from '@seg/core';
import { withOutputDirectory, type OutputDirectory } from '@seg/core/node';
import type { ClassInfo } from '@seg/data';
import { csvText } from '@seg/data/csv';
import { markup, page, table } from '@seg/data/html';
import { omitRules, PATH_RULE } from '../option-rules.js';
import { COMPARISON_OPTION_RULES, validateRequiredOptions, VARIANTS_RULE } from './option-rules.js';
import { lossCurves, sideBySide } from './pictures.js';
import { COMPARISON_FILE_NAMES, recognizeComparisonFiles } from './recognize-comparison.js';
import { figuresOf, standingOf, type Standing } from './standings.js';
import { asMarkdown, cellsOf, escapeMarkdown } from './table.js';
import { DATA_DIGEST_NAMES, readStoredDigests } from './trial-digests.js';
import type { Trial } from './trial-file.js';
import { readTrial, type Scoring } from './trial.js';

const STYLE = `
.grid { display: grid; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); gap: 1rem; align-items: end }
td + td { white-space: nowrap }
.curves { display: grid; grid-template-columns: 2fr 1fr; gap: 1rem; align-items: center }`;

export interface ComparisonOptions extends Scoring {
  out: string;
  classes: ClassInfo[];
  title?: string;
  /** Says what the variants share, such as the data and the budget. */
  conditions?: string;
}

export interface Comparison {
  standings: Standing[];
  /** The standings, in Markdown. */
  table: string;
  files: Record<'markdown' | 'csv' | 'html', string>;
}

/** A named configuration, and the run directory of each of its seeds. */
export interface ComparisonVariant {
  name: string;
  runs: { seed: number; out: string }[];
}

/** `writeComparison` for a directory that is already locked. */
export type ComparisonWriter = (
  variants: ComparisonVariant[],
  options: Omit<ComparisonOptions, 'out'>,
) => Promise<Comparison>;

/** Scores of runs that were trained on different data do not compare their variants. */
async function assertSameData(runs: { out: string; trial: Trial }[]): Promise<void> {
  const firstByName = new Map<string, { out: string; digest: string }>();
  for (const { out, trial } of runs) {
    const digests = (await readStoredDigests(out, trial)) ?? {};
    for (const name of DATA_DIGEST_NAMES.filter((name) => name in digests)) {
      const first = firstByName.get(name) ?? { out, digest: digests[name] };
      firstByName.set(name, first);
      if (first.digest === digests[name]) continue;
      throw new SegError(
        'SEG_INVALID_ARGUMENT',
        `Cannot compare runs that were trained on different data: ${name} is ` +
          `"${first.digest}" in ${first.out}, and "${digests[name]}" in ${out}.`,
      );
    }
  }
}

async function writeReports(
  output: OutputDirectory,
  ...[variants, options]: Parameters<ComparisonWriter>
): Promise<Comparison> {
  const optionRules = omitRules(COMPARISON_OPTION_RULES, 'out');
  validateArgument('writeComparison', 'variants', variants, VARIANTS_RULE);
  validateOptions('writeComparison', options, optionRules);
  validateRequiredOptions('writeComparison', options, optionRules, ['classes', 'scored']);
  const { classes, scored, tolerance, title = 'Comparison', conditions = '' } = options;
  const results = await Promise.all(
    variants.map(async ({ name, runs }) => {
      const trials = await Promise.all(
        runs.map((run) => readTrial(run.out, { scored, tolerance })),
      );
      return {
        name,
        ended: runs.flatMap((run, at) => (trials[at] ? { ...run, trial: trials[at] } : [])),
      };
    }),
  );
  await assertSameData(results.flatMap(({ ended }) => ended));
  const standings = results.map(({ name, ended }) =>
    standingOf(
      name,
      ended.map(({ trial }) => trial),
    ),
  );
  const cells = cellsOf(standings, classes.length);
  const markdown = asMarkdown(cells);
  const rows = results.flatMap(({ name, ended }) =>
    ended.map(({ seed, trial }) => ({
      variant: name,
      seed,
      ...figuresOf(trial),
      ...Object.fromEntries(
        trial.scores.classes.map((scores) => [`iou of ${scores.name}`, scores.iou]),
      ),
      backend: trial.backend,
    })),
  );
  const finished = results
    .filter(({ ended }) => ended.length)
    .map(({ name, ended }) => ({ name, folders: ended.map((run) => run.out) }));
  const caption = `${conditions} Scores are means over seeds, ± their standard deviation.`.trim();
  const body = markup`<p>${caption}</p>${table(cells.slice(1), cells[0])}
<h2>Training</h2>${await lossCurves(finished)}
<h2>Predictions of the first seed</h2>${await sideBySide(finished, scored, classes)}`;

  const names = COMPARISON_FILE_NAMES;
  const summary = `# ${escapeMarkdown(title)}\n\n${escapeMarkdown(caption)}\n\n${markdown}\n`;
  await output.commit([
    await output.stage(names.markdown, summary),
    await output.stage(names.csv, csvText(rows)),
    await output.stage(names.html, page(title, body, STYLE)),
  ]);
  const files = {
    markdown: output.getPath(names.markdown),
    csv: output.getPath(names.csv),
    html: output.getPath(names.html),
  };
  return { standings, table: markdown, files };
}

/**
 * Locks the directory of a comparison, throws if a report would replace a user's file, and then
 * runs `operation`, which runs the trials and writes the reports.
 *
 * @param options.overwrite Whether earlier reports may be replaced: true by default.
 */
export async function withComparisonDirectory<Result>(
  options: { out: string; overwrite?: boolean },
  operation: (write: ComparisonWriter) => Promise<Result>,
): Promise<Result> {
  validateOptions('withComparisonDirectory', options, { out: PATH_RULE, overwrite: rules.boolean });
  const { out, overwrite = true } = options;
  validateArgument('withComparisonDirectory', 'out', out, PATH_RULE);
  const ownership = { owner: 'compare', recognizeFiles: recognizeComparisonFiles };
  return withOutputDirectory(out, ownership, async (output) => {
    await output.assertWritable(Object.values(COMPARISON_FILE_NAMES), { overwrite });
    return operation((...parameters) => writeReports(output, ...parameters));
  });
}

/**
 * Writes the reports for what `runTrial` left in the variants' directories. Unfinished runs are
 * left out. It throws if the runs were trained on different data.
 */
export async function writeComparison(
  variants: ComparisonVariant[],
  options: ComparisonOptions,
): Promise<Comparison> {
  validateOptions('writeComparison', options, COMPARISON_OPTION_RULES);
  validateRequiredOptions('writeComparison', options, COMPARISON_OPTION_RULES, ['out']);
  const { out, ...reportOptions } = options;
  return withComparisonDirectory({ out }, (write) => write(variants, reportOptions));
}
