import { suggestName } from '@seg/core';
import { withFileErrorContext } from '@seg/core/node';
import { readText } from '@seg/data/node';
import type { Option } from 'commander';
import { parse } from 'yaml';
import { trainOptions, type TrainConfig } from './train-options.js';

export const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A value as it would be typed on the command line, so that one parser reads both. */
function asArguments(option: Option, value: unknown): string[] {
  if (isMap(value) && option.flags.includes('key=value')) {
    return Object.entries(value).map(([key, part]) => `${key}=${part}`);
  }
  if (Array.isArray(value) && option.flags.includes('hxw')) return [value.join('x')];
  if (Array.isArray(value) && /names|numbers/.test(option.flags)) return [value.join(',')];
  if (Array.isArray(value) && option.name() === 'define') return value.map(String);
  if (typeof value === 'object') throw new Error('Expected one value.');
  return [String(value)];
}

function parseArgument(option: Option, text: string, earlier: unknown): unknown {
  if (!option.isBoolean()) return option.parseArg ? option.parseArg(text, earlier) : text;
  if (/^(true|false)$/i.test(text)) return /true/i.test(text);
  throw new Error('Expected true or false.');
}

/** Checks plain data as the command line would check what is typed. */
export function parseConfig(given: unknown): TrainConfig {
  if (!isMap(given)) throw new Error('It should hold options by name, such as "steps: 100".');
  const options = trainOptions().filter(({ negate }) => !negate);
  const config: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    const option = options.find((each) => [each.name(), each.attributeName()].includes(key));
    if (!option) {
      const valid = options.map((each) => each.attributeName());
      throw new Error(
        `It has the unknown option ${JSON.stringify(key)}. ${suggestName(key, valid)}`,
      );
    }
    const name = option.attributeName();
    if (name in config) throw new Error(`It gives ${name} twice.`);
    try {
      for (const text of asArguments(option, value)) {
        config[name] = parseArgument(option, text, config[name]);
      }
    } catch (cause) {
      const reason = (cause as Error).message;
      throw new Error(`${key} cannot be ${JSON.stringify(value)}. ${reason}`, { cause });
    }
  }
  return config;
}

export const readYaml = <Value>(path: string, read: (given: unknown) => Value): Promise<Value> =>
  withFileErrorContext('read', path, async () =>
    read(parse(await readText(path), { logLevel: 'error' })),
  );

export const readConfig = (path: string): Promise<TrainConfig> => readYaml(path, parseConfig);

export const BUDGET = ['steps', 'epochs', 'minutes'];

/** Later ones win. A budget replaces the whole of an earlier one; `set` and `augment` add to it. */
export function mergeConfigs(...configs: TrainConfig[]): TrainConfig {
  const names = trainOptions().map((option) => option.attributeName());
  const merged: Record<string, unknown> = {};
  for (const config of configs) {
    if (BUDGET.some((name) => name in config)) for (const name of BUDGET) delete merged[name];
    for (const [name, value] of Object.entries(config)) {
      if (!names.includes(name)) continue;
      merged[name] = isMap(value) ? { ...(merged[name] as object), ...value } : value;
    }
  }
  return merged;
}
