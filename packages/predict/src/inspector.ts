import { compile, resize, trace, type CompileOptions } from '@seg/backend';
import { SegError, suggestName, validateArgument, validateOptions } from '@seg/core';
import { checkChannels, type Image, parseImage, rowsOf, type Pixels } from '@seg/data';
import { INFERENCE } from '@seg/layers';
import { watchLayers, type Model, type Watcher } from '@seg/models';
import * as tf from '@tensorflow/tfjs-core';
import { isExported, type ExportedModel } from './exported.js';
import { heatMap } from './heat-map.js';
import { INSPECT_RULES, MODEL } from './option-rules.js';
import { applyOverrides, type SettingOverrides } from './overrides.js';
import { tiledRunner, probabilitiesOf } from './run-tiles.js';

export interface InspectOptions extends Pick<CompileOptions, 'eager'>, SettingOverrides {
  /** Layers by their names in `summarize`, or by the architecture's short names, such as Y1. */
  features?: string[];
  /** Each head's prediction, as `level-1` for the finest and so on. */
  levels?: boolean;
}

export interface Inspector {
  /** Of the pictures that it makes. */
  names: string[];
  /** RGB pictures of the image's own size, in the order of `names`. */
  inspect(image: Pixels): Promise<Image[]>;
  dispose(): void;
}

/** The heads' logits, and the output of every layer that gives a feature map. */
function lookInside(model: Model, pixels: tf.Tensor) {
  const maps = new Map<string, tf.Tensor>();
  const keepMap: Watcher = (name, _, forward) => {
    const output = forward();
    if (output instanceof tf.Tensor && output.rank === 4) maps.set(name, tf.keep(tf.clone(output)));
    return output;
  };
  const heads = watchLayers(model.network, keepMap, () =>
    model.forward(pixels, { ...INFERENCE, auxiliary: true }),
  );
  const owned = new Map([...maps].map(([name, map]) => [name, tf.clone(map)]));
  tf.dispose([...maps.values()]);
  for (const [name, path] of Object.entries(model.definition.features ?? {}))
    owned.set(name, owned.get(path)!);
  return { heads, maps: owned };
}

/** Refuses what the model cannot show, and gives how many heads will be. */
function countLevels(model: Model, { features = [], levels }: InspectOptions): number {
  const { definition, settings } = model;
  let [known, heads] = [[] as string[], 0];
  const shape = [1, ...settings.tileSize, settings.normalization.mean.length];
  trace(
    (pixels) => {
      const seen = lookInside(model, pixels);
      [known, heads] = [[...seen.maps.keys()], seen.heads.length];
      return [];
    },
    [{ shape, dtype: 'float32' }],
  );
  const unknown = features.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new Error(
      `${definition.name} has no feature map "${unknown}". ${suggestName(unknown, known)} \`seg summary --depth 3\` lists layers.`,
    );
  }
  if (levels && heads === 1) {
    const way = 'auxiliary' in definition.options ? ' Train it with --set auxiliary=true.' : '';
    throw new Error(`This ${definition.name} has no heads on its decoder levels.${way}`);
  }
  return levels ? heads : 0;
}

/**
 * Pictures of what a model computes. A feature map is the mean magnitude of its channels, from dark
 * to bright; a level is the classes' colours, mixed by their probabilities.
 */
export function createInspector(model: Model | ExportedModel, options: InspectOptions): Inspector {
  validateArgument('createInspector', 'model', model, MODEL);
  validateOptions('createInspector', options, INSPECT_RULES);
  if (!options.features?.length && !options.levels) {
    throw new SegError(
      'SEG_INVALID_ARGUMENT',
      'Invalid options for createInspector: expected features or levels: true, got neither.',
    );
  }
  if (isExported(model))
    throw new Error(
      'An export has no layers to look into. Use the .safetensors file that it came from.',
    );
  return inspectorOf(model, options);
}

function inspectorOf(model: Model, options: InspectOptions): Inspector {
  const features = [...new Set(options.features)];
  const levels = countLevels(model, options);
  const outputs = features.length + 3 * levels;
  const colors = model.settings.classes.map(({ color }) => color);

  function ofTile(pixels: tf.Tensor): tf.Tensor {
    const { heads, maps } = lookInside(model, pixels);
    const [, height, width] = pixels.shape;
    const strengths = features.map((name) => {
      const strength = resize(
        tf.mean(tf.abs(maps.get(name)!), 3, true),
        model.paddedSize([height, width]),
      );
      return tf.slice(strength, 0, [1, height, width]);
    });
    const mixed = heads.slice(0, levels).map((logits) => {
      const shares = tf.reshape(probabilitiesOf(logits), [height * width, -1]);
      const all = colors.length === 2 ? tf.concat([tf.sub(1, shares), shares], 1) : shares;
      return tf.reshape(tf.matMul(all, colors), [1, height, width, 3]);
    });
    return tf.concat([...strengths, ...mixed], 3);
  }
  const { rows, channels, dispose } = tiledRunner(
    { settings: applyOverrides(model, options) },
    outputs,
    compile(ofTile, { eager: options.eager }),
  );

  async function inspect(pixels: Pixels): Promise<Image[]> {
    const image = parseImage('inspect', pixels);
    checkChannels(image.channels, channels);
    const { width, height } = image;
    const strengths = features.map(() => new Float32Array(width * height));
    const mixed = Array.from({ length: levels }, () => new Uint8ClampedArray(3 * width * height));
    let pixel = 0;
    for await (const { values } of rows(rowsOf(image))) {
      for (let at = 0; at < values.length; pixel++) {
        for (const map of strengths) map[pixel] = values[at++];
        for (const picture of mixed)
          for (let part = 0; part < 3; part++) picture[3 * pixel + part] = values[at++];
      }
    }
    return [...strengths.map(heatMap), ...mixed].map((data) => ({
      width,
      height,
      channels: 3,
      data,
    }));
  }

  const names = [...features, ...Array.from({ length: levels }, (_, at) => `level-${at + 1}`)];
  return { names, inspect, dispose };
}
