import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { withFileErrorContext } from '@seg/core/node';
import { overlay } from '@seg/data';
import { asFfmpegFile, probeVideo, readFrames, startFfmpeg } from '@seg/data/node';
import { startMeasuring } from '../findings.js';
import type { Result } from '../results.js';
import { csvLines, totalsOf, type Row } from '../report/tables.js';
import type { Job, Tools } from './job.js';

/** Writes the video with its overlay, and a row of figures for each frame. */
export async function predictVideo(
  { input, out, name, settings }: Job,
  { segmenter, onProgress, stageFile }: Tools,
): Promise<Result> {
  const { classes } = segmenter.model.settings;
  const { width, height, framesPerSecond, seconds: duration } = await probeVideo(input);
  const outputs = { overlay: `overlays/${name}.mp4`, frames: `frames/${name}.csv` };
  const rows: Row[] = [];

  async function* overlays() {
    for await (const { index, seconds, image } of readFrames(input)) {
      const { mask, findings } = await withFileErrorContext('predict', input, async () => {
        const measuring = startMeasuring(image, classes, settings);
        const predicted = await segmenter.predict(image);
        measuring.add(predicted.labels);
        return { mask: predicted, findings: measuring.finish() };
      });
      rows.push({ frame: index, seconds, ...totalsOf(findings, classes) });
      if (duration) onProgress?.(Math.min(seconds / duration, 1));
      yield overlay(image, mask, classes).data;
    }
    if (rows.length === 0) throw new Error(`${input} has no frames.`);
  }

  const path = join(out, outputs.overlay);
  await stageFile(outputs.overlay, async (_, partial) => {
    const raw = [
      '-f',
      'rawvideo',
      '-pix_fmt',
      'rgb24',
      '-s',
      `${width}x${height}`,
      '-r',
      `${framesPerSecond}`,
      '-i',
      '-',
    ];
    // Players take only 4:2:0 colour, which needs even sides.
    const playable = [
      '-vf',
      'pad=ceil(iw/2)*2:ceil(ih/2)*2',
      '-pix_fmt',
      'yuv420p',
      '-movflags',
      '+faststart',
    ];
    const ffmpeg = startFfmpeg('ffmpeg', [
      ...raw,
      ...playable,
      '-f',
      'mp4',
      '-y',
      asFfmpegFile(partial),
    ]);
    await Promise.all([
      pipeline(overlays, ffmpeg.stdin),
      withFileErrorContext('write', path, () => ffmpeg.done),
    ]).finally(ffmpeg.stop);
  });
  await stageFile(outputs.frames, csvLines(rows, true));
  return { classes, outputs, frameCount: rows.length };
}
