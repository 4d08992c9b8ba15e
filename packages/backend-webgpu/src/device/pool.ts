/** A free buffer is destroyed once this many submissions have not wanted it. */
const PATIENCE = 16;

const keyOf = (size: number, usage: number): string => `${size} ${usage}`;

/**
 * Stands in for the stock pools of buffers and textures, which keep one of every size that they have
 * ever seen, and so grow without end on frames of changing sizes.
 */
export class Pool {
  numBytesUsed = 0;
  numBytesAllocated = 0;
  private readonly own = new Set<GPUBuffer>();
  private readonly free = new Map<string, { buffer: GPUBuffer; since: number }[]>();
  private readonly doomed: GPUTexture[] = [];
  private submissions = 0;

  constructor(private readonly device: GPUDevice) {}

  owns(buffer: unknown): boolean {
    return this.own.has(buffer as GPUBuffer);
  }

  acquireBuffer(size: number, usage: number, mappedAtCreation = false, reuse = true): GPUBuffer {
    const buffer =
      (reuse && this.free.get(keyOf(size, usage))?.pop()?.buffer) ||
      this.device.createBuffer({ size, usage, mappedAtCreation });
    if (!this.own.has(buffer)) this.numBytesAllocated += size;
    this.own.add(buffer);
    this.numBytesUsed += size;
    return buffer;
  }

  releaseBuffer(buffer: GPUBuffer, reuse = true): void {
    if (!this.own.has(buffer)) return;
    this.numBytesUsed -= buffer.size;
    if (!reuse) return this.destroy(buffer);
    const key = keyOf(buffer.size, buffer.usage);
    if (!this.free.has(key)) this.free.set(key, []);
    this.free.get(key)!.push({ buffer, since: this.submissions });
  }

  acquireTexture(
    width: number,
    height: number,
    format: GPUTextureFormat,
    usage: number,
  ): GPUTexture {
    return this.device.createTexture({ size: [width, height], format, usage });
  }

  releaseTexture(texture: GPUTexture): void {
    texture.destroy();
  }

  destroyAfterSubmission(texture: GPUTexture): void {
    this.doomed.push(texture);
  }

  afterSubmission(): void {
    for (const texture of this.doomed.splice(0)) texture.destroy();
    const oldest = ++this.submissions - PATIENCE;
    for (const [key, entries] of this.free) {
      while (entries[0]?.since < oldest) this.destroy(entries.shift()!.buffer);
      if (entries.length === 0) this.free.delete(key);
    }
  }

  dispose(): void {
    for (const buffer of this.own) this.destroy(buffer);
  }

  private destroy(buffer: GPUBuffer): void {
    buffer.destroy();
    this.own.delete(buffer);
    this.numBytesAllocated -= buffer.size;
  }
}
