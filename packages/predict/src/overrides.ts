import { pair, type Pair } from '@seg/backend';
import { SegError } from '@seg/core';
import type { Resize } from '@seg/data';
import type { Model, ModelSettings } from '@seg/models';
import { isExported, type ExportedModel } from './exported.js';

/** Options that replace a model's own settings. */
export interface SettingOverrides {
  /** The largest height and width that are predicted in one piece. */
  tile?: number | Pair;
  /** Resize every image, however large, to this longer dimension, or to this height and width. */
  resize?: Resize;
  /** Scale every image by this factor, in place of `resize`. */
  resizeFactor?: number;
}

/** The settings of `model` with `overrides` applied. The model's own object is not changed. */
export function applyOverrides(
  model: Model | ExportedModel,
  { tile, resize, resizeFactor }: SettingOverrides,
): ModelSettings {
  const { settings } = model;
  if (resize !== undefined && resizeFactor !== undefined) {
    throw new SegError(
      'SEG_INVALID_ARGUMENT',
      `Expected either resize or resizeFactor, got both: ${resize} and ${resizeFactor}.`,
    );
  }
  if (isExported(model) && String(pair(tile ?? settings.tileSize)) !== String(settings.tileSize)) {
    throw new SegError(
      'SEG_UNSUPPORTED',
      `This export takes only tiles of ${settings.tileSize.join('×')}. For others, export it again with --size.`,
    );
  }
  if ((tile ?? resize ?? resizeFactor) === undefined) return settings;
  return {
    ...settings,
    ...(tile !== undefined && { tileSize: pair(tile) }),
    ...(resize !== undefined && { resize, scaling: { mode: 'resize' } }),
    ...(resizeFactor !== undefined && { scaling: { mode: 'factor', factor: resizeFactor } }),
  };
}
