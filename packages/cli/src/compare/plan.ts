import { existsSync } from 'node:fs';
import { glob } from 'node:fs/promises';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Dataset } from '@seg/data';
import { pickConfig, planOptions, planRun } from '@seg/train';
import type { Digests } from '@seg/train/node';
import { BUDGET, readConfig } from '../config-file.js';
import { hashModelSources } from '../model-sources.js';
import { configFile, storedConfig, withChoices, withRecipes } from '../train-config.js';
import { modelToTrain } from '../train-model.js';
import type { TrainConfig } from '../train-options.js';
import { folderName, type Variant } from './grid.js';

interface PlannedVariant {
  name: string;
  runs: { seed: number; out: string; config: TrainConfig; digests: Digests }[];
}

export function budgetIn(config: TrainConfig): TrainConfig {
  const limits = Object.entries(config).filter(([name]) => BUDGET.includes(name));
  if (limits.length) return Object.fromEntries(limits);
  throw new Error('A comparison needs a budget for each run: steps, epochs or minutes.');
}

/**
 * Whether an earlier release began this comparison. Its runs state no `mosaic`, and had other
 * defaults, which runs that are added must share with them.
 */
export async function hasLegacyRuns(out: string): Promise<boolean> {
  for await (const name of glob('runs/*/seed-*/options.json', { cwd: out })) {
    const config = await readConfig(resolve(out, name)).catch(() => undefined);
    if (config?.model && config.mosaic === undefined) return true;
  }
  return false;
}

interface PlanningOptions {
  shared: TrainConfig;
  seeds: number[];
  out: string;
  /** The result of `hasLegacyRuns`, unless the runs are to be replaced. */
  isLegacy: boolean;
}

/** Builds each variant once, so that a mistake in the last shows before the first has trained. */
export async function planVariants(
  variants: Variant[],
  data: Dataset,
  { shared, seeds, out, isLegacy }: PlanningOptions,
): Promise<PlannedVariant[]> {
  const planned = [];
  const budget = budgetIn(shared);
  for (const { name, changes } of variants) {
    try {
      // The budget comes last, since a recipe has its own.
      const { config } = await withChoices(withRecipes(shared, ...changes, budget), data);
      const model = await modelToTrain(config, data);
      const { mosaic } = planRun(model, data, planOptions(pickConfig(config), model, data));
      model.dispose();
      const digests = await hashModelSources(config, model.settings.architecture);
      const runs = seeds.map((seed) => ({
        seed,
        out: resolve(out, 'runs', folderName(name), `seed-${seed}`),
        config: storedConfig({ ...config, ...(!isLegacy && { mosaic }), seed }),
        digests,
      }));
      planned.push({ name, runs });
    } catch (cause) {
      throw new Error(`In the variant "${name}": ${(cause as Error).message}`, { cause });
    }
  }
  return planned;
}

/** Results of other options must not pass for these. */
export async function refuseChanged({
  out,
  config,
}: PlannedVariant['runs'][number]): Promise<void> {
  if (!existsSync(configFile(out))) return;
  const [was, is] = [await readConfig(configFile(out)), config] as Record<string, unknown>[];
  const changed = Object.keys({ ...was, ...is }).find(
    (key) => key !== 'define' && !isDeepStrictEqual(was[key], is[key]),
  );
  if (!changed) return;
  const [before, now] = [was, is].map((options) => JSON.stringify(options[changed]) ?? 'not given');
  throw new Error(
    `In ${out}, ${changed} was ${before}, and is now ${now}. Choose another --out, or pass --overwrite to run all again.`,
  );
}
