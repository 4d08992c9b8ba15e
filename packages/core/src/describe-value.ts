const MAX_LISTED_ELEMENTS = 6;
const MAX_DEPTH = 2;

/** A short description of any value, for the "got …" part of an error message. */
export const describeValue = (value: unknown): string => describeAtDepth(value, 0);

function describeAtDepth(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) {
    const isShort = value.length <= MAX_LISTED_ELEMENTS && depth < MAX_DEPTH;
    return isShort
      ? `[${value.map((element) => describeAtDepth(element, depth + 1)).join(', ')}]`
      : `an array of ${value.length}`;
  }
  const { shape, dtype } = value as { shape?: unknown; dtype?: unknown };
  if (Array.isArray(shape) && typeof dtype === 'string')
    return `a tensor of ${dtype}[${shape.join(', ')}]`;
  const className = Object.getPrototypeOf(value)?.constructor?.name ?? 'Object';
  if (className !== 'Object') return `an instance of ${className}`;
  return `{${Object.keys(value).slice(0, MAX_LISTED_ELEMENTS).join(', ')}}`;
}
