import type { ClassInfo } from '../../classes.js';
import { IGNORE } from '../../image.js';

/** A written mask holds labels, so a class's original mask value no longer applies. */
export const omitClassValues = (classes: ClassInfo[]): ClassInfo[] =>
  classes.map(({ name, color }) => ({ name, color }));

const formatJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

// Directories without a manifest are recognized by these exact texts.

/** The `dataset.json` of a converted dataset. */
export const formatConvertedDescription = (classes: ClassInfo[], bits?: number): string =>
  formatJson({
    classes: omitClassValues(classes),
    ignore: IGNORE,
    format: 'masks',
    palette: 'index',
    images: 'images',
    masks: 'masks',
    bits,
  });

/** The `dataset.json` of PNG drafts. */
export const formatDraftDescription = (classes: ClassInfo[], isFromModel: boolean): string =>
  formatJson({
    description: `Drafts made by ${isFromModel ? 'a model' : 'a filter'}, for a person to correct.`,
    classes: omitClassValues(classes),
  });
