import type { ClassInfo } from '@seg/data';
import type { Findings } from './findings.js';

/** Paths from the output folder, with forward slashes. */
export interface Outputs {
  mask?: string;
  overlay: string;
  /** For an overlay that is smaller than its image: the folder of its full-size tiles, and which there are. */
  detail?: { folder: string; side: number; tiles: string[] };
  features?: string[];
  probabilities?: string[];
  /** A video's figures. */
  frames?: string;
}

/** What one input gave. A video has no findings but its frames'. */
export interface Result {
  classes: ClassInfo[];
  outputs: Outputs;
  findings?: Findings;
  frameCount?: number;
}

export type Entry = Result & { name: string };

export interface Failure {
  input: string;
  reason: string;
}
