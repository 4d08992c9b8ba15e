import { transfer, wrap } from 'comlink';
import { page, setSlider } from './elements.js';
import { clearFigures, showFigures } from './figures.js';
import { fromCamera, fromFile, type Source } from './source.js';
import { showPicture } from './viewer.js';
import type { Inspector } from './worker.js';

// The network runs in a worker, so the page answers even while shaders compile.
const worker = wrap<Inspector>(
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
const files: File[] = [];
let source: Source | undefined;
let hasModel = false;
let modelBits: number | undefined;

let queue: Promise<unknown> = Promise.resolve();
/** Work takes turns. What fails is shown, and the page goes on. */
function attempt(work: () => Promise<unknown>): void {
  queue = queue.then(work).catch(({ message }: Error) => {
    page.problem.textContent = message;
    page.status.textContent = '';
  });
}

const options = () => ({
  opacity: page.opacity.valueAsNumber,
  threshold: page.threshold.valueAsNumber,
});

let measuring: ReturnType<typeof setTimeout>;
/** Measuring reads the mask back from the GPU, so it waits until the picture and the sliders are still. */
function measureSoon(): void {
  clearTimeout(measuring);
  clearFigures();
  async function measure(): Promise<void> {
    if (page.download.disabled || wanted.isQueued) return;
    const scale = page.scale.valueAsNumber;
    const { found, names } = await worker.measure(options(), scale > 0 ? scale : undefined);
    showFigures(found, names);
  }
  measuring = setTimeout(() => attempt(measure), 250);
}

/** A video or a slider may be faster than the network, so only the latest request is served. */
const wanted = { segment: false, isQueued: false };
function refresh(segment: boolean): void {
  wanted.segment ||= segment;
  if (wanted.isQueued) return;
  wanted.isQueued = true;
  attempt(async () => {
    const isNew = wanted.segment || page.download.disabled;
    Object.assign(wanted, { segment: false, isQueued: false });
    if (!source) return;
    if (!hasModel) throw new Error('Open a model file too: best.safetensors of a training run.');
    const slow = setTimeout(
      () => (page.status.textContent = 'Working. The first picture of a size takes longest.'),
      400,
    );
    try {
      const picture = isNew ? await source.take(modelBits) : undefined;
      const { bitmap, milliseconds } = await worker.show(
        picture && transfer(picture, [picture]),
        options(),
      );
      if (isNew)
        page.timeTaken.textContent = `${Math.round(milliseconds)} ms for ${bitmap.width}×${bitmap.height}`;
      showPicture(bitmap);
      [page.download.disabled, page.status.textContent] = [false, 'Ready'];
      measureSoon();
    } catch (error) {
      // The last picture must not pass for this one.
      page.download.disabled = page.picture.hidden = true;
      throw error;
    } finally {
      clearTimeout(slow);
    }
  });
}

function useSource(open: (onFrame: () => void) => Promise<Source>): void {
  attempt(async () => {
    source?.close();
    [source, page.camera.ariaPressed] = [undefined, 'false'];
    page.download.disabled = true;
    clearFigures();
    source = await open(() => refresh(true));
    page.camera.ariaPressed = String(open === fromCamera);
    refresh(true);
  });
}

const showChosen = () =>
  useSource((onFrame) => fromFile(files[page.pictures.selectedIndex], onFrame));

async function loadModel(file: File): Promise<void> {
  const { architecture, classes, threshold, bits } = await worker
    .loadModel(file)
    .catch(({ message }: Error) => {
      throw new Error(`Cannot open ${file.name}. ${message}`);
    });
  [hasModel, modelBits] = [true, bits];
  page.model.textContent = `${file.name} (${architecture})`;
  page.legend.replaceChildren(
    ...classes.map(({ name, color }) => {
      const item = Object.assign(document.createElement('li'), { textContent: name });
      if (color.some(Boolean)) item.style.setProperty('--colour', `rgb(${color.join(' ')})`);
      return item;
    }),
  );
  page.threshold.disabled = classes.length > 2;
  page.status.textContent = 'Ready';
  setSlider(page.threshold, threshold);
  refresh(true);
}

function openFiles(given: File[]): void {
  page.problem.textContent = '';
  const model = given.findLast(({ name }) => /\.safetensors$/i.test(name));
  if (model) attempt(() => loadModel(model));
  const pictures = given.filter(({ name }) => !/\.safetensors$/i.test(name));
  if (pictures.length === 0) return;
  page.pictures.append(...pictures.map(({ name }) => new Option(name)));
  Object.assign(page.pictures, { selectedIndex: files.length, disabled: false });
  files.push(...pictures);
  showChosen();
}

page.open.onclick = () => page.files.click();
page.files.onchange = () => {
  openFiles([...page.files.files!]);
  page.files.value = '';
};
document.ondragover = (event) => (event.preventDefault(), page.stage.classList.add('dropping'));
document.ondragleave = () => page.stage.classList.remove('dropping');
document.ondrop = (event) => {
  event.preventDefault();
  page.stage.classList.remove('dropping');
  openFiles([...event.dataTransfer!.files]);
};
page.pictures.onchange = () => ((page.problem.textContent = ''), showChosen());
page.camera.onclick = () => {
  page.problem.textContent = '';
  if (page.camera.ariaPressed !== 'true') return useSource(fromCamera);
  source?.close();
  page.camera.ariaPressed = 'false';
};
for (const slider of [page.opacity, page.threshold])
  slider.addEventListener('input', () => refresh(false));
page.scale.oninput = measureSoon;
page.download.onclick = () =>
  attempt(async () => {
    const href = URL.createObjectURL(await worker.maskFile(options()));
    Object.assign(document.createElement('a'), { href, download: `${source!.name()}.png` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });

// `npm run browser` offers a model and some photos to start with.
attempt(async () => {
  page.backend.textContent = await worker.backend();
  page.status.textContent = 'Ready';
  const offered = (import.meta.env.VITE_STARTING_FILES ?? '')
    .split('/')
    .filter(Boolean) as string[];
  const fetched = offered.map(
    async (name) =>
      new File([await (await fetch(`./starting/${encodeURIComponent(name)}`)).blob()], name),
  );
  const starting = await Promise.all(fetched);
  if (files.length === 0) openFiles(starting);
});
