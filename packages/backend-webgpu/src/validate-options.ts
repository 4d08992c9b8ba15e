import { createRule, rules, validateOptions } from '@seg/core';
import type { WebGpuOptions } from './index.js';

const hasFields = (value: unknown, names: string[], test: (field: unknown) => boolean) =>
  rules.object.test(value) && names.every((name) => test(Reflect.get(value as object, name)));

const isTiling = (value: unknown) =>
  hasFields(value, ['rows', 'columns'], rules.integer({ min: 1 }).test) &&
  hasFields(value, ['lanes'], rules.oneOf(['rows', 'columns']).test);

export function validateWebGpuOptions(subject: string, options: WebGpuOptions): void {
  validateOptions(subject, options, {
    f16: rules.boolean,
    hardwareOnly: rules.boolean,
    largestBuffer: rules.union(
      rules.number({ above: 0 }),
      createRule('Infinity', (value) => value === Infinity),
    ),
    tilings: createRule('{ large, small }, each a tiling such as those of TILINGS', (value) =>
      hasFields(value, ['large', 'small'], isTiling),
    ),
    tuneFor: rules.oneOf(['gpu', 'cpu']),
    store: createRule('an object with get and set methods', (value) =>
      hasFields(value, ['get', 'set'], rules.function.test),
    ),
  });
}
