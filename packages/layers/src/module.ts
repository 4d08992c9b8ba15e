import { createRule, validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { collectFields } from './collect-fields.js';
import { wrapForward } from './error-paths.js';

/**
 * Holds weights in its public fields: variables and other modules, also inside arrays, objects,
 * `Map`s and `Set`s. An error in `forward` names the path of the layer that threw it.
 */
export abstract class Module {
  constructor() {
    wrapForward(this);
  }

  /** Every variable, by a path such as `encoder.0.conv1.weight`, in the order of the fields. */
  variables(): Map<string, tf.Variable> {
    return collectFields(this, isModule, (field) => field instanceof tf.Variable);
  }

  /** The variables that training changes by gradient. */
  parameters(): Map<string, tf.Variable> {
    return new Map([...this.variables()].filter(([, variable]) => variable.trainable));
  }

  parameterCount(): number {
    return [...this.parameters().values()].reduce((count, { size }) => count + size, 0);
  }

  /** Every module inside this one, at any depth, by its path. */
  modules(): Map<string, Module> {
    return collectFields(this, isModule, isModule);
  }

  dispose(): void {
    for (const variable of this.variables().values()) if (!variable.isDisposed) variable.dispose();
  }
}

const isModule = (field: unknown): field is Module => field instanceof Module;

/**
 * Makes errors name the layer's path also where `forward` is a class field rather than a method,
 * in `network` and all modules inside it. `Model` calls it on its network.
 */
export function enableErrorPaths(network: Module): void {
  validateArgument('enableErrorPaths', 'network', network, createRule('a Module', isModule));
  for (const module of [network, ...network.modules().values()]) wrapForward(module);
}
