import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** A package imports only from those before it. */
const ORDER = [
  'core',
  'installer',
  'metrics',
  'measure',
  'data',
  'backend',
  'backend-node',
  'backend-webgpu',
  'backend-xla',
  'onnx',
  'layers',
  'losses',
  'models',
  'predict',
  'train',
  'survey',
  'crack-small',
  'cli',
];
const NODE_ONLY = ['installer', 'backend-node', 'backend-xla', 'survey', 'cli'];

const later = (name) => ({
  regex: `^@seg/(?!(${ORDER.slice(0, ORDER.indexOf(name)).join('|')})(/|$))|^(\\.\\./)+[^/]+/src/`,
  message: 'A package imports only from those before it in ORDER, and by their names.',
});
const concreteBackend = {
  regex: '^(@seg/backend(-|/wasm)|@tensorflow/tfjs-(node|backend))',
  message: 'Only the command line imports a concrete backend.',
};
const nodeOnly = {
  regex: '^node:|^sharp$|/node(/|$)',
  message: 'This code runs in browsers. What needs Node belongs under src/node.',
};

const restrict = (files, ...patterns) => ({
  files: [files],
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

function importRules(name) {
  const patterns = [
    later(name),
    ...(/^(cli|backend-webgpu|backend-xla)$/.test(name) ? [] : [concreteBackend]),
  ];
  return [
    restrict(
      `packages/${name}/src/**`,
      ...patterns,
      ...(NODE_ONLY.includes(name) ? [] : [nodeOnly]),
    ),
    restrict(`packages/${name}/src/node/**`, ...patterns),
  ];
}

export default [
  {
    ignores: [
      '**/dist/',
      'packages/*/types/',
      'packages/backend-node/runtime/',
      'runs/',
      'release/',
      'docs/api/',
    ],
  },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  ...ORDER.flatMap(importRules),
];
