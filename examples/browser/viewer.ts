import { page, setSlider } from './elements.js';

const { stage, picture, zoom } = page;

export function showPicture(bitmap: ImageBitmap): void {
  Object.assign(picture, { width: bitmap.width, height: bitmap.height, hidden: false });
  picture.style.setProperty('--aspect', String(bitmap.width / bitmap.height));
  picture.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
  page.hint.hidden = true;
}

// What is in the middle stays there.
zoom.addEventListener('input', () => {
  const across = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
  const down = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
  picture.style.setProperty('--zoom', zoom.value);
  picture.classList.toggle('close', picture.clientWidth > 3 * picture.width);
  stage.scrollTo(
    across * stage.scrollWidth - stage.clientWidth / 2,
    down * stage.scrollHeight - stage.clientHeight / 2,
  );
});

const ZOOM_KEYS: Partial<Record<string, number>> = { '+': 1.5, '=': 1.5, '-': 1 / 1.5, '0': 0 };

stage.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  const factor = ZOOM_KEYS[key];
  if (factor !== undefined && !ctrlKey && !metaKey) setSlider(zoom, factor * zoom.valueAsNumber);
});

picture.addEventListener('pointermove', ({ buttons, pointerType, movementX, movementY }) => {
  if (buttons && pointerType === 'mouse') stage.scrollBy(-movementX, -movementY);
});
