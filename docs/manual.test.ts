import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { program } from '../packages/cli/src/program.js';
import { PACKAGES } from '../scripts/packages.js';
import { PAGES, samplesIn } from '../scripts/testing/samples.js';

test('every TypeScript sample compiles against the published types', () => {
  const samples = new Map(
    PAGES.flatMap(({ name, text }) =>
      samplesIn(text, 'ts').map((code, at) => [
        resolve(`${name.replace(/\W/g, '-')}-${at + 1}.ts`).replaceAll('\\', '/'),
        code,
      ]),
    ),
  );
  expect(samples.size).toBeGreaterThan(PACKAGES.length);
  const { options } = ts.convertCompilerOptionsFromJson(
    { strict: true, target: 'ES2025', module: 'NodeNext', skipLibCheck: true, types: ['node'] },
    '.',
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => samples.get(path) ?? ts.sys.readFile(path);
  const problems = ts.getPreEmitDiagnostics(ts.createProgram([...samples.keys()], options, host));
  expect(ts.formatDiagnostics(problems, host)).toBe('');
});

test('every command that is shown has the options that it is shown with', () => {
  const { commands } = program();
  const shown = PAGES.flatMap(({ text }) => [
    ...text.matchAll(/(?:^|`|\/)seg ([a-z]+)([^`#\n]*)(?=[`#]|$)/gm),
  ]);
  const unknown = shown.flatMap(([line, name, rest]) => {
    const command = commands.find((each) => each.name() === name);
    const flags = ['--help', ...(command?.options.map(({ long }) => long) ?? [])];
    return (rest.match(/--[\w-]+/g) ?? []).every((flag) => flags.includes(flag)) ? [] : line;
  });
  expect([shown.length > commands.length, unknown]).toEqual([true, []]);
  const { text } = PAGES.find(({ name }) => name.endsWith('command-line.md'));
  for (const command of commands) expect(text).toContain(`\`seg ${command.name()}`);
});

test('every link leads to a file, and to a heading that it has', () => {
  const anchorsOf = (path) =>
    [...PAGES.find((page) => page.path === path).text.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap(({ path, name, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(
      ([link, file, anchor]) => {
        const target = file ? join(dirname(path), file) : path;
        return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
          ? []
          : name + link;
      },
    ),
  );
  expect(broken).toEqual([]);
});

test.for(PACKAGES.filter(({ exports }) => exports))(
  'the README of $name installs all of ours that its example needs',
  ({ folder, name }) => {
    const { text } = PAGES.find(({ path }) => path === join(folder, 'README.md'));
    const needed = new Set([name, ...samplesIn(text, 'ts')[0].match(/(?<=from ')@seg\/[\w-]+/g)]);
    for (const each of needed) {
      const { dependencies = {} } = PACKAGES.find((manifest) => manifest.name === each);
      for (const other of Object.keys(dependencies))
        if (other.startsWith('@seg/')) needed.add(other);
    }
    const listed = text.match(/(?<=release\/seg-)[\w-]+/g).map((each) => `@seg/${each}`);
    expect(listed).toEqual([...needed].sort());
  },
);
