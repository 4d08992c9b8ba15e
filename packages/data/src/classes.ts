import {
  createRule,
  getDefaultClassColor,
  getDefaultClassNames,
  rules,
  validateArgument,
} from '@seg/core';

export type Color = [number, number, number];

/** A class's place in the list is its label. */
export interface ClassInfo {
  name: string;
  color: Color;
  /** What it has in mask files, where that is not its label. */
  value?: number;
}

export type ClassEntry = Pick<ClassInfo, 'name'> & Partial<ClassInfo>;

/** Their number, their names, or their names with colours and values. */
export type Classes = number | (string | ClassEntry)[];

const CLASS_ENTRY = rules.union(rules.string, rules.object);
const CLASSES = createRule(
  'a class count, or an array of names or of {name, color, value}',
  (value) => typeof value === 'number' || (Array.isArray(value) && value.every(CLASS_ENTRY.test)),
);
const COLOR = createRule(
  '[red, green, blue], each an integer from 0 to 255',
  rules.array(rules.integer({ min: 0, max: 255 }), 3).test,
);

/** The color of each class. Unlike `classList`, it accepts any number of classes, and unnamed ones. */
export function listClassColors(subject: string, classes: Classes): Color[] {
  validateArgument(subject, 'classes', classes, CLASSES);
  return (typeof classes === 'number' ? classList(classes) : classes).map((entry, label) => {
    const color =
      (typeof entry === 'string' ? undefined : entry.color) ?? getDefaultClassColor(label);
    validateArgument(subject, `classes[${label}].color`, color, COLOR);
    return color;
  });
}

/** Fills in default names and colours. */
export function classList(classes: Classes): ClassInfo[] {
  const colors = listClassColors('classList', typeof classes === 'number' ? [] : classes);
  const count = typeof classes === 'number' ? classes : classes.length;
  if (!Number.isInteger(count) || count < 2 || count > 255) {
    throw new Error(`Expected from 2 to 255 classes, background included, got ${count}.`);
  }
  const given = Array.isArray(classes) ? classes : getDefaultClassNames(count);
  return Array.from({ length: count }, (_, label) => {
    const entry = given[label] ?? `class ${label}`;
    const { name, value = label } = typeof entry === 'string' ? { name: entry } : entry;
    validateArgument('classList', `classes[${label}].name`, name, rules.string);
    validateArgument('classList', `classes[${label}].value`, value, rules.integer());
    return {
      name,
      color: colors[label] ?? getDefaultClassColor(label),
      ...(value !== label && { value }),
    };
  });
}
