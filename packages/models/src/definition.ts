import { rules, SegError, suggestName, validateArgument, validateOptions } from '@seg/core';
import type { Mode, Module } from '@seg/layers';
import type * as tf from '@tensorflow/tfjs-core';

export interface Network extends Module {
  /**
   * Takes normalised images [N, H, W, channels]. Gives logits [N, H, W, outputs], and where
   * `mode.auxiliary` is set may follow them with auxiliary logits of the same shape.
   */
  forward(images: tf.Tensor, mode: Mode): tf.Tensor | tf.Tensor[];
}

export type ModelOptions = Record<string, string | number | boolean>;

export interface Ends {
  /** Of the image. */
  channels: number;
  /** 1 for two classes, else one for each class. */
  outputs: number;
}

export interface ModelDefinition<Options extends ModelOptions = ModelOptions> {
  /** What model files know the architecture by. */
  name: string;
  /** Every option, with its default. */
  options: Options;
  /** The values that a text option may take. */
  choices?: Partial<Record<string, readonly string[]>>;
  /** Images are padded to a multiple of this, and the logits cropped back. */
  sizeMultiple: number;
  /** Its encoder starts from ImageNet weights by default. */
  pretrained?: boolean;
  /** Short names for layers whose output is worth a look. */
  features?: Record<string, string>;
  /** Its output depends on the size of its input, so it predicts in tiles like its training crops. */
  tilesLikeCrops?: boolean;
  /** Where `mode.coarse` is set, it may give logits a whole number of times smaller than the image. */
  shrinks?: boolean;
  /** Training's defaults, where the usual ones do not suit it. */
  training?: { size?: number; batch?: number; rate?: number };
  build(settings: Ends & Options): Network;
}

const OPTION_VALUE = rules.union(rules.string, rules.number(), rules.boolean);

const DEFINITION_RULES = {
  name: rules.string,
  build: rules.function,
  options: rules.object,
  choices: rules.object,
  sizeMultiple: rules.integer({ min: 1 }),
  pretrained: rules.boolean,
  features: rules.object,
  tilesLikeCrops: rules.boolean,
  shrinks: rules.boolean,
  training: rules.object,
};

const TRAINING_RULES = {
  size: rules.size(),
  batch: rules.integer({ min: 1 }),
  rate: rules.number({ above: 0 }),
};

/** Names an architecture, so that it can be created, saved and loaded like the built-in ones. */
export function defineModel<Options extends ModelOptions = Record<never, never>>(
  definition: Pick<ModelDefinition<Options>, 'name' | 'build'> & Partial<ModelDefinition<Options>>,
): ModelDefinition<Options> {
  validateOptions('defineModel', definition, DEFINITION_RULES);
  const { options = {} as Options, sizeMultiple = 32, ...rest } = definition;
  const { name, build, choices = {}, features = {}, training = {} } = rest;
  validateArgument('defineModel', 'name', name, rules.string);
  validateArgument('defineModel', 'build', build, rules.function);
  validateOptions(`The training field of ${name}`, training, TRAINING_RULES);
  for (const [key, value] of Object.entries(options))
    validateArgument(name, `options.${key}`, value, OPTION_VALUE);
  for (const [key, path] of Object.entries(features))
    validateArgument(name, `features.${key}`, path, rules.string);
  const choiceRules = Object.keys(options).map((key) => [key, rules.array(OPTION_VALUE)]);
  validateOptions(name, choices, Object.fromEntries(choiceRules));
  return { ...rest, options, sizeMultiple };
}

/** The definition's defaults, with what was given in their place. */
export function resolveOptions(
  { name, options, choices }: ModelDefinition,
  given: ModelOptions,
): ModelOptions {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [key, value] of entries) {
    if (!Object.hasOwn(options, key)) {
      throw new SegError(
        'SEG_UNKNOWN_OPTION',
        `${name} has no option "${key}". ${suggestName(key, Object.keys(options))}`,
      );
    }
    const refused = `The option "${key}" of ${name} cannot be ${JSON.stringify(value)}.`;
    const valid = choices?.[key];
    if (valid && !valid.includes(value as string))
      throw new SegError(
        'SEG_INVALID_ARGUMENT',
        `${refused} ${suggestName(String(value), valid.map(String))}`,
      );
    if (typeof value !== typeof options[key]) {
      throw new SegError(
        'SEG_INVALID_ARGUMENT',
        `${refused} Expected a ${typeof options[key]}, such as ${options[key]}.`,
      );
    }
  }
  return { ...options, ...Object.fromEntries(entries) };
}
