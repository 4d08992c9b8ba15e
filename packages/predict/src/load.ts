import { createRule, pickOptions, SegError, validateArgument, validateOptions } from '@seg/core';
import { decodeModel, type LoadOptions, type Model } from '@seg/models';
import type { ExportedModel } from './exported.js';
import { LOAD_RULES, SEGMENTER_RULES } from './option-rules.js';
import { applyOverrides } from './overrides.js';
import { fetchOrThrow } from './read-input.js';
import { createSegmenter, type Segmenter, type SegmenterOptions } from './segmenter.js';

export interface LoadSegmenterOptions extends LoadOptions, SegmenterOptions {}

/** A segmenter that frees its model along with itself. The model takes on the overridden settings. */
export function owningSegmenter<Of extends Model | ExportedModel>(
  model: Of,
  options: LoadSegmenterOptions = {},
): Segmenter<Of> {
  let segmenter: Segmenter<Of>;
  try {
    Object.assign(model.settings, applyOverrides(model, options));
    segmenter = createSegmenter(model, pickOptions<SegmenterOptions>(options, SEGMENTER_RULES));
  } catch (error) {
    model.dispose();
    throw error;
  }
  function dispose(): void {
    segmenter.dispose();
    model.dispose();
  }
  return { ...segmenter, dispose };
}

const SOURCE = createRule(
  'a URL, a Uint8Array or an ArrayBuffer',
  (value) =>
    typeof value === 'string' ||
    [URL, Uint8Array, ArrayBuffer].some((type) => value instanceof type),
);

async function readBytes(source: string | URL | Uint8Array | ArrayBuffer): Promise<Uint8Array> {
  if (source instanceof Uint8Array) return source;
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  // A browser resolves a relative URL against its page. Without one, the string is a path.
  if (!('location' in globalThis) && !URL.canParse(source)) {
    throw new SegError(
      'SEG_INVALID_ARGUMENT',
      `Invalid source for loadSegmenter: expected a URL, got the path "${source}". ` +
        "For a path, write: import { loadSegmenter } from '@seg/predict/node'.",
    );
  }
  return new Uint8Array(await (await fetchOrThrow(source)).arrayBuffer());
}

/** Opens a model file from its address or its bytes. For a path, use `@seg/predict/node`. */
export async function loadSegmenter(
  source: string | URL | Uint8Array | ArrayBuffer,
  options: LoadSegmenterOptions = {},
): Promise<Segmenter> {
  validateArgument('loadSegmenter', 'source', source, SOURCE);
  validateOptions('loadSegmenter', options, LOAD_RULES);
  const model = decodeModel(await readBytes(source), { definitions: options.definitions });
  return owningSegmenter(model, options);
}
