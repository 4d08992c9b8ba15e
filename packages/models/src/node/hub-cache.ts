// The cache layout of huggingface_hub: `refs/main` holds a commit hash, and the files under
// `snapshots/COMMIT/` are symbolic links to `blobs/SHA256`.
import { mkdir, readFile, readlink, rename, rm, symlink } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { writeFileAtomic } from '@seg/core/node';
import { computeSha256, WEIGHTS_FILE_NAME } from '../pretrained/hub.js';
import { getHubCacheDirectory } from './environment.js';

const getRepoDirectory = (repo: string): string =>
  join(getHubCacheDirectory(), `models--${repo.replace('/', '--')}`);

const getSnapshotPath = (repo: string, commitHash: string): string =>
  join(getRepoDirectory(repo), 'snapshots', commitHash, WEIGHTS_FILE_NAME);

const getRefPath = (repo: string): string => join(getRepoDirectory(repo), 'refs', 'main');

async function readCommitHash(repo: string): Promise<string | undefined> {
  const text = await readFile(getRefPath(repo), 'utf8').catch(() => '');
  return /^\w+$/.exec(text.trim())?.[0];
}

/** The cached weights of `repo`, or `undefined` if there is no ref or the checksum differs. */
export async function readHubCache(repo: string): Promise<Uint8Array | undefined> {
  const commitHash = await readCommitHash(repo);
  if (!commitHash) return undefined;
  const snapshotPath = getSnapshotPath(repo, commitHash);
  const bytes = await readFile(snapshotPath);
  // Without symbolic links, a snapshot holds the file itself, and no checksum is stored.
  const blobName = basename(await readlink(snapshotPath).catch(() => ''));
  if (!/^[\da-f]{64}$/.test(blobName)) return bytes;
  return (await computeSha256(bytes)) === blobName ? bytes : undefined;
}

/** Every file is written atomically, and the ref last, so concurrent writers need no lock. */
export async function writeHubCache(
  repo: string,
  { bytes, sha256 }: { bytes: Uint8Array; sha256: string },
  reportedCommitHash?: string,
): Promise<void> {
  // A snapshot needs a name even if a mirror reports no commit. Python reuses the blob regardless.
  const commitHash = reportedCommitHash ?? (await readCommitHash(repo)) ?? sha256.slice(0, 40);
  const blobPath = join(getRepoDirectory(repo), 'blobs', sha256);
  const snapshotPath = getSnapshotPath(repo, commitHash);
  await writeFileAtomic(blobPath, bytes);
  await mkdir(dirname(snapshotPath), { recursive: true });
  await rm(snapshotPath, { force: true });
  await symlink(relative(dirname(snapshotPath), blobPath), snapshotPath).catch((error) =>
    // EEXIST: a concurrent writer made the link. Any other code: there are no symbolic links.
    error.code === 'EEXIST' ? undefined : rename(blobPath, snapshotPath),
  );
  await writeFileAtomic(getRefPath(repo), commitHash);
}
