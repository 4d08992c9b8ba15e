import { appendFile, lstat, readFile, rename, rm, rmdir, unlink } from 'node:fs/promises';
import { join, posix } from 'node:path';
import pMap from 'p-map';
import { hasErrorCode, SegError } from '../errors.js';
import { createTemporaryName, writeTemporaryFile, type FileWriter } from './atomic-write.js';
import { ignoreMissingFile, withFileErrorContext } from './file-errors.js';
import { computeSignature, findMatchingSignature, type FileSignature } from './file-signature.js';
import { isRelativeName, type Manifest, type ManifestEntry } from './manifest.js';
import { createSerialQueue } from './serial-queue.js';

const IO_OPTIONS = { concurrency: 16 };

/** `owned`: in the manifest, with the contents that were written. Any other file is `foreign`. */
export type FileStatus = 'missing' | 'owned' | 'foreign';

/** A complete file under a hidden name, which `commit` renames. */
export interface StagedFile {
  name: string;
  temporaryName: string;
  signature: FileSignature;
}

export type FileContents = Uint8Array | string | FileWriter<unknown>;

/**
 * A directory in which a command replaces or deletes only the files that it wrote itself, and that
 * nobody has changed since. File names are relative to `path`, with forward slashes.
 */
export class OutputDirectory {
  /** The expected size of each file that is being appended to. */
  readonly #appendedSizes = new Map<string, number>();
  readonly #enqueueAppend = createSerialQueue();

  constructor(
    readonly path: string,
    private readonly manifest: Manifest,
  ) {}

  getPath(name: string): string {
    if (isRelativeName(name)) return join(this.path, name);
    throw new SegError('SEG_INVALID_ARGUMENT', `The file "${name}" is outside ${this.path}.`);
  }

  /** The signature that the file matches, or else its status. */
  #inspect(name: string): Promise<FileSignature | 'missing' | 'foreign'> {
    const path = this.getPath(name);
    return withFileErrorContext('write', path, async () => {
      try {
        const stats = await lstat(path);
        if (!stats.isFile()) return 'foreign';
        // Workers read the manifest on demand, so a job that creates new files never does.
        if (this.manifest.isWorker) await this.manifest.load();
        const signatures = this.manifest.signatures.get(posix.normalize(name)) ?? [];
        return (await findMatchingSignature(path, stats.size, signatures)) ?? 'foreign';
      } catch (error) {
        if (hasErrorCode(error, 'ENOENT')) return 'missing';
        // One of the parent directories' names is taken by a file.
        if (hasErrorCode(error, 'ENOTDIR')) return 'foreign';
        throw error;
      }
    });
  }

  async getStatus(name: string): Promise<FileStatus> {
    const result = await this.#inspect(name);
    return typeof result === 'string' ? result : 'owned';
  }

  /** Every name in the manifest, including files that have since been changed or deleted. */
  listRecordedFiles(): string[] {
    return [...this.manifest.signatures.keys()].sort();
  }

  async listOwnedFiles(): Promise<string[]> {
    const names = this.listRecordedFiles();
    const statuses = await pMap(names, (name) => this.getStatus(name), IO_OPTIONS);
    return names.filter((_, index) => statuses[index] === 'owned');
  }

  /** Reads what workers have added to the manifest. */
  reload(): Promise<void> {
    return withFileErrorContext('read the manifest of', this.path, () => this.manifest.load());
  }

  /** Throws if one of `names` is foreign or, unless `overwrite` is set, exists at all. */
  async assertWritable(names: string[], { overwrite = false } = {}): Promise<void> {
    const statuses = await pMap(names, (name) => this.getStatus(name), IO_OPTIONS);
    const foreignName = names[statuses.indexOf('foreign')];
    if (foreignName !== undefined) {
      const reason = this.manifest.signatures.has(posix.normalize(foreignName))
        ? 'has changed since this command wrote it'
        : 'exists and was not written by this command';
      throw new SegError(
        'SEG_OUTPUT_NOT_OWNED',
        `${this.getPath(foreignName)} ${reason}, so it is never replaced. Move it, or choose another --out.`,
      );
    }
    const ownedName = names[statuses.indexOf('owned')];
    if (overwrite || ownedName === undefined) return;
    throw new SegError(
      'SEG_OUTPUT_EXISTS',
      `${this.getPath(ownedName)} exists. Choose another --out, or pass --overwrite to replace results.`,
    );
  }

  #record(entries: ManifestEntry[]): Promise<void> {
    return withFileErrorContext('write', this.path, () => this.manifest.append(entries));
  }

  /** Takes ownership of existing files, which the caller has identified by their contents. */
  async adopt(names: string[]): Promise<void> {
    const createEntry = async (name: string) => ({
      name: posix.normalize(name),
      ...(await computeSignature(this.getPath(name))),
    });
    if (names.length) await this.#record(await pMap(names, createEntry, IO_OPTIONS));
  }

  /** Writes a file that stays hidden until `commit`. If it is never committed, it is removed. */
  async stage(name: string, contents: FileContents): Promise<StagedFile> {
    const path = this.getPath(name);
    await this.assertWritable([name], { overwrite: true });
    const temporaryName = posix.join(posix.dirname(name), createTemporaryName());
    const temporaryPath = this.getPath(temporaryName);
    const isWriter = typeof contents === 'function';
    await this.#record([{ temporaryName, isFromWorker: this.manifest.isWorker }]);
    await writeTemporaryFile(path, temporaryPath, (file) =>
      isWriter
        ? contents(file, temporaryPath)
        : withFileErrorContext('write', path, () => file.writeFile(contents)),
    );
    const signature = await withFileErrorContext('write', path, () =>
      computeSignature(temporaryPath, isWriter ? undefined : contents),
    );
    return { name: posix.normalize(name), temporaryName, signature };
  }

  /** Renames staged files to their names, in order. If one name is foreign, it renames none. */
  async commit(files: StagedFile[]): Promise<void> {
    if (!files.length) return;
    const names = files.map(({ name }) => name);
    await this.assertWritable(names, { overwrite: true });
    await this.#record(files.map(({ name, signature }) => ({ name, ...signature })));
    for (const { name, temporaryName, signature } of files) {
      const path = this.getPath(name);
      await withFileErrorContext('write', path, () => rename(this.getPath(temporaryName), path));
      this.manifest.temporaryNames.delete(temporaryName);
      this.manifest.signatures.set(name, [signature]);
      this.#appendedSizes.delete(name);
    }
  }

  /** Creates a file, or replaces an owned one, atomically. */
  async write(name: string, contents: FileContents): Promise<void> {
    await this.commit([await this.stage(name, contents)]);
  }

  /** Appends to an owned file, or creates it. It stays owned if the process is killed meanwhile. */
  async append(name: string, text: string): Promise<void> {
    if (text) await this.#enqueueAppend(() => this.#appendText(posix.normalize(name), text));
  }

  async #appendText(name: string, text: string): Promise<void> {
    const path = this.getPath(name);
    const stats = await lstat(path).catch(() => undefined);
    if (stats?.isFile() && stats.size === this.#appendedSizes.get(name)) {
      await withFileErrorContext('write', path, () => appendFile(path, text));
      this.#appendedSizes.set(name, stats.size + Buffer.byteLength(text));
      return;
    }
    await this.assertWritable([name], { overwrite: true });
    const prefix = (await ignoreMissingFile(readFile(path, 'utf8'))) ?? '';
    const file = await this.stage(name, prefix + text);
    await this.commit([{ ...file, signature: { ...file.signature, isPrefix: true } }]);
    this.#appendedSizes.set(name, file.signature.size);
  }

  /** Deletes those of `names` that are owned, in order, and the subdirectories left empty. */
  async remove(names: string[]): Promise<void> {
    const removedNames: string[] = [];
    for (const name of names) {
      if ((await this.getStatus(name)) !== 'owned') continue;
      const path = this.getPath(name);
      await withFileErrorContext('delete', path, () => rm(path));
      this.manifest.delete(posix.normalize(name));
      this.#appendedSizes.delete(posix.normalize(name));
      removedNames.push(name);
    }
    await this.removeEmptyParents(removedNames);
  }

  /** Removes the subdirectories that lead to `names`, where they are empty. */
  async removeEmptyParents(names: string[]): Promise<void> {
    const parents = new Set<string>();
    for (let name of names)
      while ((name = posix.dirname(name)) !== posix.dirname(name)) parents.add(name);
    for (const parent of [...parents].sort().reverse())
      await rmdir(this.getPath(parent)).catch(() => {});
  }

  /** Deletes the temporary files of failed or killed writers. A worker may still be writing its own. */
  async removeTemporaryFiles({ includeWorkers = true } = {}): Promise<void> {
    const { temporaryNames } = this.manifest;
    const names = [...temporaryNames.keys()].filter(
      (name) => includeWorkers || !temporaryNames.get(name),
    );
    await pMap(names, (name) => unlink(this.getPath(name)).catch(() => {}), IO_OPTIONS);
    for (const name of names) temporaryNames.delete(name);
    await this.removeEmptyParents(names);
  }

  /** The entries of the recorded files that still exist. It hashes only those with several versions. */
  async listManifestEntries(): Promise<ManifestEntry[]> {
    const listSignatures = async (name: string): Promise<FileSignature[]> => {
      const path = this.getPath(name);
      const signatures = this.manifest.signatures.get(name)!;
      if (signatures.length === 1 && !signatures[0].isPrefix)
        return (await ignoreMissingFile(lstat(path)).catch(() => true)) ? signatures : [];
      const match = await this.#inspect(name);
      if (match === 'missing') return [];
      // A changed file keeps its entries, so that undoing the change makes it owned again.
      if (match === 'foreign') return signatures;
      return [match.isPrefix ? await computeSignature(path) : match];
    };
    const listEntries = async (name: string) =>
      (await listSignatures(name)).map((signature) => ({ name, ...signature }));
    return (await pMap(this.listRecordedFiles(), listEntries, IO_OPTIONS)).flat();
  }
}
