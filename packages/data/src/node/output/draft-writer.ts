import { SegError } from '@seg/core';
import type { OutputDirectory, StagedFile } from '@seg/core/node';
import { isPicture, withoutExtension } from '../../layout/paths.js';
import { hasContents } from './compare-file.js';
import { encodeOverlay, type Draft, type DraftFormat } from './draft-formats.js';

/** An image to draft, under its name in the output directory. */
export interface DraftSource {
  name: string;
  /** What is copied beside the labels. Absent if the input itself is used. */
  copy?: { bytes: Uint8Array; extension: string };
}

/** Writes drafts, and leaves every file of a draft untouched once its labels are not owned. */
export class DraftWriter {
  /** The images that earlier runs copied, by their names without extension. */
  readonly #earlierImages: Map<string, string[]>;

  constructor(
    private readonly output: OutputDirectory,
    private readonly format: DraftFormat,
    private readonly overwrite = false,
  ) {
    this.#earlierImages = Map.groupBy(
      output.listRecordedFiles().filter(isPicture),
      withoutExtension,
    );
  }

  getLabelPath(name: string): string {
    return this.output.getPath(this.format.getLabelName(name));
  }

  /** Whether `name` may be drafted: false if its labels are kept. Throws on any other conflict. */
  async checkLabels(name: string): Promise<boolean> {
    const status = await this.output.getStatus(this.format.getLabelName(name));
    if (this.overwrite && status === 'foreign') return false;
    if (status === 'owned' && !this.overwrite) {
      throw new SegError(
        'SEG_OUTPUT_EXISTS',
        `${this.getLabelPath(name)} exists. Choose another --out, or pass --overwrite to replace uncorrected drafts.`,
      );
    }
    const names = [this.format.getLabelName(name), this.format.getOverlayName?.(name) ?? []].flat();
    await this.output.assertWritable(names, { overwrite: true });
    return true;
  }

  /** Stages the image's copy, unless it exists with the same contents. */
  async #stageImage(imageName: string, bytes: Uint8Array): Promise<StagedFile[]> {
    if (await hasContents(this.output.getPath(imageName), bytes)) return [];
    await this.output.assertWritable([imageName], { overwrite: this.overwrite });
    return [await this.output.stage(imageName, bytes)];
  }

  /** Writes one draft, and returns the paths of its image and its labels. */
  async write(
    { name, copy }: DraftSource,
    inputPath: string,
    contents: Pick<Draft, 'image' | 'mask' | 'classes'>,
  ): Promise<Pick<Draft, 'imagePath' | 'labelPath'>> {
    const { output, format } = this;
    const imageStem = format.imagePrefix + name;
    const imageName = copy && imageStem + copy.extension;
    const paths = {
      imagePath: imageName ? output.getPath(imageName) : inputPath,
      labelPath: this.getLabelPath(name),
    };
    const draft = { ...contents, ...paths };
    const files = imageName ? await this.#stageImage(imageName, copy.bytes) : [];
    const overlayName = format.getOverlayName?.(name);
    if (overlayName) files.push(await output.stage(overlayName, await encodeOverlay(draft)));
    files.push(await output.stage(format.getLabelName(name), format.encodeLabels(draft)));
    // An earlier image with another extension would pair with the new labels too.
    const staleNames = imageName
      ? (this.#earlierImages.get(imageStem) ?? []).filter((other) => other !== imageName)
      : [];
    await output.assertWritable(staleNames, { overwrite: this.overwrite });
    await output.commit(files);
    await output.remove(staleNames);
    return paths;
  }
}
