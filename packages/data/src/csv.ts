import Papa from 'papaparse';

export type Row = Record<string, string | number | boolean | null | undefined>;

/** A name that starts like a formula gets an apostrophe, so that a spreadsheet shows it and does not run it. */
export function csvText(rows: Row[], withHeadings = true): string {
  if (rows.length === 0) return '';
  const text = Papa.unparse(rows, { header: withHeadings, escapeFormulae: /^[=+\-@\t\r]/ });
  // Without this mark, Excel misreads names that are not ASCII.
  return `${withHeadings ? '\ufeff' : ''}${text}\r\n`;
}
