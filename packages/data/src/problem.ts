/** Something wrong with a dataset. An error stops it from opening; a warning does not. */
export interface Problem {
  severity: 'error' | 'warning';
  message: string;
  file?: string;
}

export const fault = (message: string, file?: string): Problem => ({
  severity: 'error',
  message,
  file,
});

export const warning = (message: string, file?: string): Problem => ({
  severity: 'warning',
  message,
  file,
});

export const isError = ({ severity }: Problem): boolean => severity === 'error';

/** A list for a sentence: a long one keeps its start and its end. */
export function brief(items: (string | number)[], most = 8): string {
  return items.length > most
    ? `${items.slice(0, most - 2).join(', ')} … ${items.at(-1)}`
    : items.join(', ');
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;
