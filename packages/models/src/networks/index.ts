import { rules, SegError, suggestName, validateArgument } from '@seg/core';
import type { ModelDefinition } from '../definition.js';
import { DEFINITION } from '../validate.js';
import { COMPARED } from './compared/index.js';
import { csaNet } from './csa-net.js';
import { d2net } from './d2net.js';
import { lightUNet } from './light-unet.js';
import { mobileVitAxial } from './mobilevit-axial.js';
import { paSNet } from './pa-snet.js';
import { unetR } from './unet-r.js';
import { unet } from './unet.js';

export const NETWORKS: ModelDefinition[] = [
  unetR,
  d2net,
  csaNet,
  mobileVitAxial,
  paSNet,
  unet,
  lightUNet,
  ...COMPARED,
];

/** The architecture of that name, among the user's definitions or else the built-in ones. */
export function findDefinition(name: string, own: ModelDefinition[] = []): ModelDefinition {
  validateArgument('findDefinition', 'name', name, rules.string);
  validateArgument('findDefinition', 'definitions', own, rules.array(DEFINITION));
  const known = [...own, ...NETWORKS];
  const definition = known.find((candidate) => candidate.name === name);
  if (definition) return definition;
  const names = known.map((candidate) => candidate.name);
  throw new SegError(
    'SEG_INVALID_ARGUMENT',
    `There is no model "${name}". ${suggestName(name, names)} Pass one made with defineModel in ` +
      '`definitions`, or its file with --define.',
  );
}
