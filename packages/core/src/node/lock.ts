import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { SegError } from '../errors.js';

const SQLITE_BUSY = 5;
const MAX_ATTEMPTS = 5;

const getInode = (path: string): bigint | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/** Returns `undefined` if the file was created or replaced meanwhile, and so may not be the locked one. */
function tryLock(path: string): (() => void) | undefined {
  const { DatabaseSync } = process.getBuiltinModule('node:sqlite');
  mkdirSync(dirname(path), { recursive: true });
  const inode = getInode(path);
  const database = new DatabaseSync(path);
  try {
    if (inode !== undefined) {
      database.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
      if (getInode(path) === inode) return () => database.close();
    }
  } catch (error) {
    database.close();
    throw error;
  }
  database.close();
  return undefined;
}

/**
 * Takes an exclusive lock on the file `path`, and returns the function that releases it. The holder
 * may delete the file before it releases the lock.
 *
 * The lock is the operating system's, which Node exposes only through SQLite. It ends with its
 * process, so none is ever stale, and it holds while a synchronous step blocks the event loop.
 *
 * @param busyMessage The error's message if the lock is taken, even by this process.
 */
export function acquireLock(path: string, busyMessage: string): () => void {
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    try {
      const releaseLock = tryLock(path);
      if (releaseLock) return releaseLock;
    } catch (cause) {
      if ((cause as { errcode?: number }).errcode === SQLITE_BUSY) break;
      // The previous holder may have just removed the directory.
      if (attempt === MAX_ATTEMPTS) throw cause;
    }
  }
  throw new SegError('SEG_OUTPUT_LOCKED', busyMessage);
}
