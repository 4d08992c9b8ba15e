import type { Pictures } from '@seg/backend';
import { TooLargeError } from '@seg/backend';
import type * as tf from '@tensorflow/tfjs-core';
import type { Gpu } from './gpu.js';

const READ = `
@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var<storage, read_write> pixels: array<f32>;
@compute @workgroup_size(8, 8) fn main(@builtin(global_invocation_id) at: vec3<u32>) {
  let size = textureDimensions(picture);
  if (any(at.xy >= size)) { return; }
  let colour = round(255 * textureLoad(picture, at.xy, 0));
  for (var part = 0u; part < 3; part++) { pixels[3 * (at.y * size.x + at.x) + part] = colour[part]; }
}`;

// One triangle that covers the canvas. The picture's width comes as the instance's number.
const RENDER = `
@group(0) @binding(0) var<storage, read> pixels: array<f32>;
struct Corner { @builtin(position) at: vec4<f32>, @location(0) @interpolate(flat) width: u32 }
@vertex fn corner(@builtin(vertex_index) index: u32, @builtin(instance_index) width: u32) -> Corner {
  return Corner(vec4(f32(index & 1) * 4 - 1, f32(index >> 1) * 4 - 1, 0, 1), width);
}
@fragment fn colour(corner: Corner) -> @location(0) vec4<f32> {
  let at = 3 * (u32(corner.at.y) * corner.width + u32(corner.at.x));
  return vec4(pixels[at], pixels[at + 1], pixels[at + 2], 255) / 255;
}`;

export function createPictures(gpu: Gpu): Pictures {
  const bind = (pipeline: GPUPipelineBase, ...resources: GPUBindingResource[]) =>
    gpu.device.createBindGroup({
      layout: pipeline.getBindGroupLayout(0),
      entries: resources.map((resource, binding) => ({ binding, resource })),
    });

  async function read(source: ImageBitmap): Promise<tf.Tensor> {
    await gpu.ready();
    const { width, height } = source;
    const { limits, queue } = gpu.device;
    if (
      Math.max(width, height) > limits.maxTextureDimension2D ||
      12 * width * height > limits.maxStorageBufferBindingSize
    ) {
      throw new TooLargeError(
        `A picture of ${width}×${height} does not fit on this GPU in one piece.`,
      );
    }
    const pipeline = await gpu.pipeline(READ);
    const usage =
      GPUTextureUsage.TEXTURE_BINDING |
      GPUTextureUsage.COPY_DST |
      GPUTextureUsage.RENDER_ATTACHMENT;
    const texture = gpu.pool.acquireTexture(width, height, 'rgba8unorm', usage);
    queue.copyExternalImageToTexture({ source }, { texture }, [width, height]);
    const pixels = gpu.emptyTensor([height, width, 3], 'float32');
    const group = bind(pipeline, texture.createView(), { buffer: gpu.bufferOf(pixels) });
    const pass = gpu.pass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.dispatchWorkgroups(Math.ceil(width / 8), Math.ceil(height / 8));
    gpu.pool.destroyAfterSubmission(texture);
    return pixels;
  }

  let screen:
    { device: GPUDevice; context: GPUCanvasContext; pipeline: GPURenderPipeline } | undefined;
  function openScreen({ device }: Gpu) {
    const [module, format] = [
      device.createShaderModule({ code: RENDER }),
      navigator.gpu.getPreferredCanvasFormat(),
    ];
    const context = new OffscreenCanvas(1, 1).getContext('webgpu')!;
    context.configure({ device, format });
    return {
      device,
      context,
      pipeline: device.createRenderPipeline({
        layout: 'auto',
        vertex: { module },
        fragment: { module, targets: [{ format }] },
      }),
    };
  }

  async function render(pixels: tf.Tensor): Promise<ImageBitmap> {
    if (screen?.device !== gpu.device) screen = openScreen(gpu);
    const { context, pipeline } = screen;
    const [height, width] = pixels.shape;
    const canvas = context.canvas as OffscreenCanvas;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const group = bind(pipeline, { buffer: gpu.bufferOf(pixels) });
    const view = context.getCurrentTexture().createView();
    const pass = gpu
      .encoder()
      .beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.draw(3, 1, 0, width);
    pass.end();
    return gpu.guard(async () => {
      gpu.flush();
      const bitmap = canvas.transferToImageBitmap();
      await gpu.device.queue.onSubmittedWorkDone();
      return bitmap;
    });
  }

  return { read, render };
}
