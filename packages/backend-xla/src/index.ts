import type { BackendStarter, Precision } from '@seg/backend';
import { rules, validateOptions } from '@seg/core';
import { findPlugins, type Platform } from './setup/find-plugin.js';

export type { Platform };

export interface XlaOptions {
  /** Which PJRT plugin to use. By default, the first installed one, with GPU plugins first. */
  platform?: Platform;
  /**
   * `bf16` is mixed precision: convolutions, matrix products and activations are in bfloat16, while
   * weights, statistics and the loss stay in float32. `auto`, the default, selects it on GPUs with
   * bfloat16 matrix units.
   */
  precision?: Precision | 'auto';
  /** The number of devices that each training step is split across: 1 by default. On the CPU they are virtual. */
  devices?: number;
  /** Throw rather than use the CPU plugin. */
  hardwareOnly?: boolean;
}

/**
 * XLA, through a PJRT plugin that `seg setup --runtime xla` installs.
 *
 * @example
 * await useBackend(xla({ precision: 'bf16', devices: 2 }));
 */
export function xla(options: XlaOptions = {}): BackendStarter {
  validateOptions('xla', options, {
    platform: rules.oneOf(['cpu', 'cuda', 'rocm']),
    precision: rules.oneOf(['auto', 'fp32', 'bf16']),
    devices: rules.integer({ min: 1 }),
    hardwareOnly: rules.boolean,
  });
  const { platform, precision = 'auto', devices = 1, hardwareOnly } = options;
  return async () => {
    const plugin = findPlugins().find(
      (candidate) =>
        (platform ?? candidate.platform) === candidate.platform &&
        !(hardwareOnly && candidate.platform === 'cpu'),
    );
    if (!plugin) {
      const name = platform ?? (hardwareOnly ? 'GPU' : 'PJRT');
      throw new Error(`The xla backend has no ${name} plugin. Run \`seg setup --runtime xla\`.`);
    }
    // Loaded only now, so that finding no plugin is quick and needs no native addon.
    const { startPlugin } = await import('./start.js');
    return startPlugin(plugin, precision, devices);
  };
}
