import { pair, type Pair } from '@seg/backend';
import {
  createClassesRule,
  createRule,
  getDefaultClassColor,
  getDefaultClassNames,
  rules,
} from '@seg/core';
import { SegError, validateArgument, validateOptions, type OptionRules } from '@seg/core';
import { withSeed } from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import { resolveOptions, type ModelDefinition } from './definition.js';
import { findPublishedWeights } from './encoders/encoder.js';
import { Model, outputCount } from './model.js';
import { findDefinition } from './networks/index.js';
import { forChannels, IMAGENET } from './normalization.js';
import { modelSettings, parseSettings, type ModelSettings } from './settings.js';
import { DEFINITION, NETWORK, validateNormalization } from './validate.js';
import { assertVariablesNamed, recordVariables } from './variable-checks.js';

type ClassInfo = ModelSettings['classes'][number];

export interface CreateOptions extends Partial<
  Omit<ModelSettings, 'architecture' | 'classes' | 'tileSize'>
> {
  /** Their count, their names, or objects with a name and optionally a color. Background comes first. */
  classes: number | readonly (string | (Pick<ClassInfo, 'name'> & Partial<ClassInfo>))[];
  /** The largest height and width that are predicted in one piece: 768 by default. */
  tileSize?: number | Pair;
  /** Of the images: 3 by default. */
  channels?: number;
  /** For the first weights. */
  seed?: number;
  /** Whether training first loads ImageNet weights into the encoders. By default, as the architecture has it. */
  pretrained?: boolean;
}

function validateCreateOptions(definition: ModelDefinition, options: CreateOptions): void {
  validateArgument('createModel', 'options', options, createRule('{ classes }', rules.object.test));
  const optionRules = {
    // `parseSettings` validates the values of the stored settings.
    ...Object.fromEntries(Object.keys(modelSettings.shape).map((name) => [name, rules.any])),
    architecture: rules.oneOf([definition.name]),
    options: rules.object,
    channels: rules.integer({ min: 1 }),
    tileSize: rules.size(),
    seed: rules.number(),
    pretrained: rules.boolean,
  };
  const misplacedName = Object.keys(options).find(
    (name) => Object.hasOwn(definition.options, name) && !Object.hasOwn(optionRules, name),
  );
  if (misplacedName !== undefined) {
    throw new SegError(
      'SEG_UNKNOWN_OPTION',
      `createModel has no option "${misplacedName}". It is an option of ${definition.name}: ` +
        `pass { options: { ${misplacedName} } }.`,
    );
  }
  validateOptions('createModel', options, optionRules as unknown as OptionRules<CreateOptions>);
  validateArgument('createModel', 'classes', options.classes, createClassesRule(255));
  if (options.normalization !== undefined)
    validateNormalization(options.normalization, options.channels);
}

const resolveClasses = (classes: CreateOptions['classes']): ClassInfo[] =>
  (typeof classes === 'number' ? getDefaultClassNames(classes) : classes).map((entry, label) => {
    const info = typeof entry === 'string' ? { name: entry, color: undefined } : entry;
    return { ...info, color: info.color ?? getDefaultClassColor(label) };
  });

/** Checks the variables that `build` created. Those without a name are harmless if unused. */
function validateBuiltVariables(model: Model, variables: tf.Variable[]): void {
  const named = new Set(model.network.variables().values());
  const unnamed = new Set(variables.filter((variable) => !named.has(variable)));
  if (unnamed.size === 0) return;
  try {
    assertVariablesNamed(model, (variable) => unnamed.has(variable));
  } catch (error) {
    tf.dispose(variables);
    throw error;
  }
}

/**
 * Builds a model with initial weights.
 *
 * @param architecture A built-in network's id, or the result of `defineModel`.
 * @example createModel('unet-r', { classes: ['road', 'crack'], options: { width: 16 } })
 */
export function createModel(architecture: string | ModelDefinition, given: CreateOptions): Model {
  validateArgument(
    'createModel',
    'architecture',
    architecture,
    rules.union(rules.string, DEFINITION),
  );
  const definition = typeof architecture === 'string' ? findDefinition(architecture) : architecture;
  validateCreateOptions(definition, given);
  const { seed = 0, options = {}, threshold = 0.5, tileSize = 768, normalization } = given;
  const { channels = normalization?.mean.length ?? 3 } = given;
  const settings = parseSettings({
    ...given,
    architecture: definition.name,
    classes: resolveClasses(given.classes),
    options: resolveOptions(definition, options),
    normalization: normalization ?? forChannels(IMAGENET, channels),
    threshold,
    tileSize: pair(tileSize),
  });
  const ends = { channels, outputs: outputCount(settings.classes) };
  const [network, variables] = recordVariables(() =>
    withSeed(seed, () => definition.build({ ...settings.options, ...ends } as never)),
  );
  validateArgument(definition.name, 'result of build', network, NETWORK);
  const published = findPublishedWeights(network).at(0);
  if (published && !normalization)
    settings.normalization = forChannels(published.normalization, channels);
  const awaitsPretrained = given.pretrained ?? Boolean(definition.pretrained && published);
  const model = new Model(definition, network, settings, awaitsPretrained);
  validateBuiltVariables(model, variables);
  return model;
}
