export interface Opened {
  device: GPUDevice;
  info: GPUAdapterInfo;
  /** For people, and as the key of its tuning. */
  name: string;
  /** It runs on the CPU. */
  isSoftware: boolean;
}

const LIMITS = [
  'maxBufferSize',
  'maxStorageBufferBindingSize',
  'maxStorageBuffersPerShaderStage',
  'maxComputeWorkgroupStorageSize',
  'maxComputeWorkgroupSizeX',
  'maxComputeInvocationsPerWorkgroup',
  'maxTextureDimension2D',
] as const;

/** The stock backend's own device never asks for f16. */
export async function openDevice(): Promise<Opened> {
  const gpu = globalThis.navigator?.gpu;
  if (!gpu)
    throw new Error(
      'There is no WebGPU here. In a browser it needs https or localhost; in Node, `dawn()` of @seg/backend-webgpu/node.',
    );
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('WebGPU finds no adapter here.');
  const device = await adapter.requestDevice({
    requiredFeatures: adapter.features.has('shader-f16') ? ['shader-f16'] : [],
    requiredLimits: Object.fromEntries(LIMITS.map((limit) => [limit, adapter.limits[limit]])),
  });
  const { info } = adapter;
  const name =
    [info.vendor, info.architecture, info.description || info.device].filter(Boolean).join(' ') ||
    'unnamed adapter';
  const isSoftware =
    info.isFallbackAdapter || /software|swiftshader|llvmpipe|lavapipe|basic render/i.test(name);
  return { device, info, name, isSoftware };
}

export const describeAdapter = ({ name, isSoftware }: Opened): string =>
  isSoftware ? `${name}, a software adapter` : name;
