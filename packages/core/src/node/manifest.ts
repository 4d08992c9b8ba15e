import { randomUUID } from 'node:crypto';
import { constants, existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { TEMPORARY_FILE_PATTERN, writeFileAtomic } from './atomic-write.js';
import { ignoreMissingFile } from './file-errors.js';
import type { FileSignature } from './file-signature.js';
import { createSerialQueue } from './serial-queue.js';

const MANIFEST_NAME = 'manifest.jsonl';
/** A journal's name has the suffix `.merging` while it is being merged into the manifest. */
const JOURNAL_PATTERN = /^([\da-f-]{36})(\.merging)?\.jsonl$/;

/** One line of a manifest: a file that was written, or a temporary file that may be left over. */
export type ManifestEntry =
  ({ name: string } & FileSignature) | { temporaryName: string; isFromWorker?: boolean };

/** Whether `name` is a path with forward slashes that stays inside the directory it is joined to. */
export const isRelativeName = (name: string): boolean =>
  typeof name === 'string' && !isAbsolute(name) && !name.split(/[/\\]/).includes('..');

const formatEntries = (entries: ManifestEntry[]): string =>
  entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');

/** A corrupt line gives no entry, so that its file counts as the user's. */
function parseEntry(line: string): ManifestEntry[] {
  try {
    return [{ ...(JSON.parse(line) as ManifestEntry) }];
  } catch {
    return [];
  }
}

/**
 * The files that one command wrote, as JSON lines in `directory`.
 *
 * Each writer appends to a journal of its own, since appends to a shared file are not atomic on
 * network file systems. An entry is appended before its file is renamed into position, so after a
 * kill both the old and the new contents match. The lock's holder merges the journals at its end.
 */
export class Manifest {
  /** For each file name, the signatures of the versions that were written. */
  readonly signatures = new Map<string, FileSignature[]>();
  /** For each temporary file, whether a worker wrote it. */
  readonly temporaryNames = new Map<string, boolean>();
  /** Increases whenever a file is recorded or deleted. */
  revision = 0;
  /** By journal identifier, or by version of the manifest. */
  readonly #loadedBytes = new Map<string, number>();
  readonly #ownJournalIds = new Set<string>();
  readonly #enqueue = createSerialQueue();
  #journalPath?: string;

  /** @param isWorker Whether another process holds the lock. */
  constructor(
    private readonly directory: string,
    readonly isWorker = false,
  ) {}

  async #listJournals(): Promise<{ name: string; id: string; isMerging: boolean }[]> {
    const names = (await ignoreMissingFile(readdir(this.directory))) ?? [];
    return names.flatMap((name) => {
      const match = JOURNAL_PATTERN.exec(name);
      return match ? [{ name, id: match[1], isMerging: Boolean(match[2]) }] : [];
    });
  }

  async #loadFile(name: string, journalId?: string): Promise<void> {
    await using file = await ignoreMissingFile(open(join(this.directory, name)));
    if (!file) return;
    const { ino, mtimeMs, size } = await file.stat();
    const key = journalId ?? `${ino} ${mtimeMs} ${size}`;
    const start = this.#loadedBytes.get(key) ?? 0;
    if (start >= size) return;
    const bytes = await buffer(file.createReadStream({ start }));
    // A line that a kill or a full disk truncated has no line break.
    const length = bytes.lastIndexOf('\n') + 1;
    const lines = bytes.toString('utf8', 0, length).split('\n').slice(0, -1);
    for (const entry of lines.flatMap(parseEntry)) this.#add(entry);
    this.#loadedBytes.set(key, start + length);
  }

  /** Reads only the entries that other writers have added since the last call. */
  load(): Promise<void> {
    return this.#enqueue(async () => {
      for (const { name, id } of await this.#listJournals())
        if (!this.#ownJournalIds.has(id)) await this.#loadFile(name, id);
      await this.#loadFile(MANIFEST_NAME);
    });
  }

  #add(entry: ManifestEntry): void {
    if ('temporaryName' in entry) {
      const { temporaryName, isFromWorker = false } = entry;
      if (isRelativeName(temporaryName) && TEMPORARY_FILE_PATTERN.test(temporaryName))
        this.temporaryNames.set(temporaryName, isFromWorker);
    } else if (isRelativeName(entry.name)) {
      const { name, ...signature } = entry;
      const signatures = this.signatures.get(name) ?? [];
      if (signatures.some((other) => isDeepStrictEqual(other, signature))) return;
      this.signatures.set(name, [signature, ...signatures]);
      this.revision++;
    }
  }

  /** Forgets a file that was deleted. */
  delete(name: string): void {
    this.signatures.delete(name);
    this.revision++;
  }

  /** Resolves to false if the lock's holder has taken the journal, and so may not see `entries`. */
  async #appendToJournal(entries: ManifestEntry[]): Promise<boolean> {
    let path = this.#journalPath;
    // After a failure the last line may be truncated, so the next call starts another journal.
    this.#journalPath = undefined;
    const flags = path ? constants.O_WRONLY | constants.O_APPEND : 'ax';
    if (!path) {
      const id = randomUUID();
      this.#ownJournalIds.add(id);
      path = join(this.directory, `${id}.jsonl`);
      await mkdir(this.directory, { recursive: true });
    }
    await using journal = await ignoreMissingFile(open(path, flags));
    await journal?.appendFile(formatEntries(entries));
    if (entries.some((entry) => 'name' in entry)) await journal?.datasync();
    if (!journal || !existsSync(path)) return false;
    this.#journalPath = path;
    return true;
  }

  append(entries: ManifestEntry[]): Promise<void> {
    return this.#enqueue(async () => {
      while (!(await this.#appendToJournal(entries)));
      for (const entry of entries) this.#add(entry);
    });
  }

  /**
   * Replaces the manifest and the journals by the result of `listEntries`. The journals are renamed
   * before they are read, so a worker that is still running starts a new one and loses no entry.
   *
   * @returns The number of entries.
   */
  async compact(listEntries: () => Promise<ManifestEntry[]>): Promise<number> {
    const mergingPaths: string[] = [];
    for (const { name, id, isMerging } of await this.#enqueue(() => this.#listJournals())) {
      const path = join(this.directory, `${id}.merging.jsonl`);
      if (!isMerging) await rename(join(this.directory, name), path);
      mergingPaths.push(path);
    }
    await this.load();
    const entries = await listEntries();
    const manifestPath = join(this.directory, MANIFEST_NAME);
    if (entries.length) await writeFileAtomic(manifestPath, formatEntries(entries));
    else await rm(manifestPath, { force: true });
    for (const path of mergingPaths) await rm(path, { force: true });
    return entries.length;
  }
}
