import { classList, type Classes } from '@seg/data';
import { createModel, findDefinition, type Model, type ModelDefinition } from '@seg/models';
import { readModel } from '@seg/predict/node';
import type { Assignments } from './arguments.js';
import type { Defining } from './common-options.js';
import { importDefinitions, isSource } from './definitions.js';

/** An id has no dot and no slash. */
export const isPath = (given: string): boolean => /[./\\]/.test(given);

export const isSaved = (given: string): boolean => isPath(given) && !isSource(given);

/** By its id, or the one that a source file exports. */
export async function architectureFrom(
  given: string,
  { define }: Defining,
): Promise<ModelDefinition> {
  if (!isSource(given)) return findDefinition(given, await importDefinitions(define));
  const [first] = await importDefinitions([given]);
  return first;
}

export async function savedModel(
  path: string,
  { define, set }: Defining & { set?: Assignments },
): Promise<Model> {
  if (set) throw new Error('--set cannot change a saved model.');
  return readModel(path, { definitions: await importDefinitions(define) });
}

export interface ShapeOptions extends Defining {
  classes?: Classes;
  size: number | [number, number];
  set?: Assignments;
}

/** A model file, or an architecture with random weights. */
export async function modelFrom(given: string, options: ShapeOptions): Promise<Model> {
  const { classes, set } = options;
  if (!isSaved(given)) {
    return createModel(await architectureFrom(given, options), {
      classes: classList(classes ?? 2),
      options: set,
      pretrained: false,
    });
  }
  const model = await savedModel(given, options);
  const { length } = model.settings.classes;
  if (classes !== undefined && classList(classes).length !== length) {
    throw new Error(`${given} has ${length} classes, which --classes cannot change.`);
  }
  return model;
}
