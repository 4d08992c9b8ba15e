import { decodeDeepPng } from './deep-png.js';
import { page } from './elements.js';

/** Where pictures come from: a photo, a video or the camera. */
export interface Source {
  /** For the mask's file, with no extension. */
  name(): string;
  /** `bits` is the model's setting for images of more than 8 bits. */
  take(bits?: number): Promise<ImageBitmap>;
  close(): void;
}

const stem = (file: File) => file.name.replace(/\.[^.]*$/, '');

function unreadable(name: string): never {
  throw new Error(`${name} is not a photo or video that this browser can open.`);
}

/** `onFrame` is called whenever the video has a new picture. */
async function play(
  video: HTMLVideoElement,
  name: () => string,
  onFrame: () => void,
  release: () => void,
): Promise<Source> {
  Object.assign(video, { muted: true, playsInline: true, loop: true });
  const hasStarted = new Promise((resolve) => video.requestVideoFrameCallback(resolve));
  await video.play();
  if (!video.videoWidth) throw new Error('It has sound, but no picture.');
  const isFile = !video.srcObject;
  let waiting = 0;
  function watch(): void {
    if (isFile) page.time.valueAsNumber = video.currentTime / video.duration || 0;
    waiting = video.requestVideoFrameCallback(watch);
    onFrame();
  }
  waiting = video.requestVideoFrameCallback(watch);
  video.onplay = video.onpause = () => (page.play.textContent = video.paused ? 'Play' : 'Pause');
  page.play.onclick = () => (video.paused ? video.play() : video.pause());
  page.time.oninput = () => (video.currentTime = page.time.valueAsNumber * video.duration);
  [page.player.hidden, page.time.hidden, page.play.textContent] = [false, !isFile, 'Pause'];
  return {
    name,
    async take() {
      await hasStarted;
      // While it seeks, as when it loops, a video has no picture to give.
      if (video.seeking) await new Promise((resolve) => (video.onseeked = resolve));
      return createImageBitmap(video);
    },
    close() {
      video.cancelVideoFrameCallback(waiting);
      video.onpause = null;
      video.pause();
      page.player.hidden = true;
      release();
    },
  };
}

export async function fromFile(file: File, onFrame: () => void): Promise<Source> {
  if (!file.type.startsWith('video/')) {
    const take = (bits?: number) =>
      decodeDeepPng(file, bits)
        .then((pixels) => createImageBitmap(pixels ?? file, { premultiplyAlpha: 'none' }))
        .catch(() => unreadable(file.name));
    return { name: () => stem(file), take, close() {} };
  }
  const video = Object.assign(document.createElement('video'), { src: URL.createObjectURL(file) });
  const name = () => `${stem(file)}-${video.currentTime.toFixed(2)}s`;
  return play(video, name, onFrame, () => URL.revokeObjectURL(video.src)).catch(() =>
    unreadable(file.name),
  );
}

export async function fromCamera(onFrame: () => void): Promise<Source> {
  const stream = await navigator.mediaDevices
    .getUserMedia({ video: { facingMode: 'environment' } })
    .catch(({ message }: Error) => {
      throw new Error(`The camera does not start: ${message}.`);
    });
  const video = Object.assign(document.createElement('video'), { srcObject: stream });
  return play(
    video,
    () => 'camera',
    onFrame,
    () => stream.getTracks().forEach((track) => track.stop()),
  );
}
