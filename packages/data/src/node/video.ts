import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { rules, validateOptions } from '@seg/core';
import { withFileErrorContext } from '@seg/core/node';
import type { Extent, Image } from '../image.js';
import { checkPixels } from '../limits.js';

export const isVideo = (path: string): boolean =>
  /\.(mp4|m4v|mov|avi|mkv|webm|mpe?g|m?ts|m2ts|wmv)$/i.test(path);

/** A path that ffmpeg can take for neither an option nor an address. */
export const asFfmpegFile = (path: string): string => `file:${resolve(path)}`;

interface FfmpegProcess {
  stdin: Writable;
  stdout: Readable;
  /** Rejects with the program's own words if it fails. */
  done: Promise<void>;
  stop(): void;
}

export function startFfmpeg(program: 'ffmpeg' | 'ffprobe', args: string[]): FfmpegProcess {
  const child = spawn(program, ['-v', 'error', ...args]);
  const said = text(child.stderr);
  const done = new Promise<void>((succeed, fail) => {
    child.on('error', (cause: NodeJS.ErrnoException) => {
      const missing = `Video needs ${program}, which is not on PATH. Install FFmpeg (https://ffmpeg.org).`;
      fail(cause.code === 'ENOENT' ? new Error(missing) : cause);
    });
    child.on('close', async (code) => {
      const [last] = (await said.catch(() => '')).trim().split('\n').slice(-1);
      if (code === 0) succeed();
      else
        fail(new Error(`It is damaged or no video (${last.replace(/^(\[.*?\]|file:.*:) /, '')}).`));
    });
  });
  // A failure shows through `done`, which may be awaited later or, after `stop`, never.
  done.catch(() => {});
  child.stdin.on('error', () => {});
  return { stdin: child.stdin, stdout: child.stdout, done, stop: () => void child.kill('SIGKILL') };
}

/** Only plain containers: a playlist would make ffmpeg open whatever it names. */
const inputOf = (path: string) => [
  '-protocol_whitelist',
  'file',
  '-format_whitelist',
  'mov,matroska,avi,mpeg,mpegts,asf',
  '-i',
  asFfmpegFile(path),
];

interface VideoInfo extends Extent {
  framesPerSecond: number;
  /** 0 if the file does not say. */
  seconds: number;
}

/** The upright size and the mean rate of a video. */
export const probeVideo = (path: string): Promise<VideoInfo> =>
  withFileErrorContext('read', path, async () => {
    const { stdout, done } = startFfmpeg('ffprobe', [
      '-select_streams',
      'v:0',
      '-show_streams',
      '-show_format',
      '-of',
      'json',
      ...inputOf(path),
    ]);
    const [printed] = await Promise.all([buffer(stdout), done]);
    const {
      streams: [stream],
      format,
    } = JSON.parse(printed.toString());
    if (!stream?.width) throw new Error('It has no pictures.');
    checkPixels(stream);
    const rotation =
      stream.side_data_list?.find((data: { rotation?: number }) => data.rotation)?.rotation ?? 0;
    const [width, height] =
      Math.abs(rotation) % 180 === 90
        ? [stream.height, stream.width]
        : [stream.width, stream.height];
    const rates = [stream.avg_frame_rate, stream.r_frame_rate].map((ratio: string) =>
      ratio
        .split('/')
        .map(Number)
        .reduce((a, b) => a / b),
    );
    return {
      width,
      height,
      framesPerSecond: rates.find((rate) => rate > 0) ?? 25,
      seconds: Number(format.duration) || 0,
    };
  });

interface VideoFrameImage {
  /** Among all of the video's frames, from 0. */
  index: number;
  seconds: number;
  image: Image;
}

/** A video's frames, upright and at its mean rate: all of them, or one `every` so many seconds. */
export async function* readFrames(
  path: string,
  options: { every?: number } = {},
): AsyncGenerator<VideoFrameImage> {
  validateOptions('readFrames', options, { every: rules.number({ min: 0 }) });
  const { every = 0 } = options;
  const { width, height, framesPerSecond } = await probeVideo(path);
  const step = Math.max(Math.round(every * framesPerSecond), 1);
  const filters = `fps=${framesPerSecond},framestep=${step},scale=${width}:${height}`;
  const running = startFfmpeg('ffmpeg', [
    '-nostdin',
    '-xerror',
    ...inputOf(path),
    '-map',
    '0:v:0',
    '-vf',
    filters,
    '-f',
    'rawvideo',
    '-pix_fmt',
    'rgb24',
    '-',
  ]);
  try {
    let [data, filled, index] = [new Uint8Array(width * height * 3), 0, 0];
    for await (const chunk of running.stdout as AsyncIterable<Buffer>) {
      for (let from = 0; from < chunk.length;) {
        const copied = chunk.copy(data, filled, from);
        from += copied;
        if ((filled += copied) < data.length) continue;
        yield {
          index,
          seconds: index / framesPerSecond,
          image: { width, height, channels: 3, data },
        };
        [data, filled, index] = [new Uint8Array(data.length), 0, index + step];
      }
    }
    await withFileErrorContext('read', path, () => running.done);
  } finally {
    running.stop();
  }
}
