const byId = <Kind extends HTMLElement = HTMLElement>(id: string) =>
  document.getElementById(id) as Kind;

export const page = {
  open: byId('open'),
  files: byId<HTMLInputElement>('files'),
  camera: byId('camera'),
  status: byId('status'),
  stage: byId('stage'),
  picture: byId<HTMLCanvasElement>('picture'),
  hint: byId('hint'),
  problem: byId('problem'),
  pictures: byId<HTMLSelectElement>('pictures'),
  player: byId('player'),
  play: byId('play'),
  time: byId<HTMLInputElement>('time'),
  opacity: byId<HTMLInputElement>('opacity'),
  threshold: byId<HTMLInputElement>('threshold'),
  zoom: byId<HTMLInputElement>('zoom'),
  scale: byId<HTMLInputElement>('scale'),
  figures: byId<HTMLTableElement>('figures'),
  legend: byId('legend'),
  download: byId<HTMLButtonElement>('download'),
  model: byId('model'),
  backend: byId('backend'),
  timeTaken: byId('time-taken'),
};

/** Moves a slider as if the user had. */
export function setSlider(slider: HTMLInputElement, value: number): void {
  slider.valueAsNumber = value;
  slider.dispatchEvent(new Event('input'));
}

for (const slider of [page.opacity, page.threshold, page.zoom]) {
  const unit = slider === page.zoom ? '×' : '';
  const label = () => (slider.previousElementSibling!.textContent = slider.value + unit);
  slider.addEventListener('input', label);
  label();
}
