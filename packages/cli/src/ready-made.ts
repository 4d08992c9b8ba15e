import { createRequire } from 'node:module';

const READY_MADE = ['crack-small'];

/** A ready-made model's name as the path of its file; anything else as it is. */
export function withReadyMade(given: string): string {
  if (!READY_MADE.includes(given)) return given;
  try {
    return createRequire(import.meta.url).resolve(`@seg/${given}/${given}.safetensors`);
  } catch (cause) {
    throw new Error(
      `${given} is in the package @seg/${given}, which is not installed. It is apart since it is for non-commercial use only.`,
      { cause },
    );
  }
}
