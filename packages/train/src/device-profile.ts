import { getDevice } from '@seg/backend';

/** How often and how to validate. A checkpoint stores it, so a run keeps it on any device. */
export interface ValidationSchedule {
  /** The time of a training step, as a multiple of the time to validate on as many pixels. */
  stepCost: number;
  /** The fixed cost of a validation and its checkpoint, in steps. */
  fixedCost: number;
  /** The minimum fraction of the run between two validations. */
  minProgress: number;
}

/** The defaults that depend on the device. */
export interface DeviceProfile {
  /** Multiplies the default batch size. */
  batchScale: number;
  /** Multiplies the default crop size, unless the network declares its own. */
  cropScale: number;
  /** By default, crops of two classes form a mosaic if the network sees them smaller than this. */
  mosaicBelow: number;
  /** The options of the chosen network, by the length of the run. */
  network: Record<'short' | 'long', { width?: number; depth?: number }>;
  validation: ValidationSchedule;
}

export const CPU_PROFILE: DeviceProfile = {
  batchScale: 1,
  cropScale: 1,
  mosaicBelow: 256,
  network: { short: {}, long: { width: 24, depth: 2 } },
  validation: { stepCost: 3, fixedCost: 3, minProgress: 0.05 },
};

/** Scoring runs on the host, so beside a GPU's training step it is slow. */
const GPU_VALIDATION: ValidationSchedule = { stepCost: 0.25, fixedCost: 30, minProgress: 0.2 };

/** The first row whose `minMemoryBytes` the GPU has applies. Undeclared memory counts as 0. */
const GPU_PROFILES: (DeviceProfile & { minMemoryBytes: number })[] = [
  {
    minMemoryBytes: 16 * 2 ** 30,
    batchScale: 2,
    cropScale: 2,
    mosaicBelow: 384,
    network: { short: { width: 32 }, long: { width: 32, depth: 2 } },
    validation: GPU_VALIDATION,
  },
  { ...CPU_PROFILE, minMemoryBytes: 4 * 2 ** 30, batchScale: 2, validation: GPU_VALIDATION },
  { ...CPU_PROFILE, minMemoryBytes: 0, validation: GPU_VALIDATION },
];

/** The profile of the current backend. It ignores the device count, which a resumed run may change. */
export function getDeviceProfile(): DeviceProfile {
  const { kind, memoryBytes = 0 } = getDevice();
  if (kind === 'cpu') return CPU_PROFILE;
  return GPU_PROFILES.find(({ minMemoryBytes }) => memoryBytes >= minMemoryBytes)!;
}
