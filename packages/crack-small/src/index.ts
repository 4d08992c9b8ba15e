/** Where the model file is, for `loadSegmenter` or `readModel`. */
export const crackSmall: URL = new URL('../crack-small.safetensors', import.meta.url);
