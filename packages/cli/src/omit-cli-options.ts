const CLI_OPTIONS = ['json', 'backend', 'precision', 'devices', 'define'] as const;

type LibraryOptions<Options> = Omit<Options, (typeof CLI_OPTIONS)[number]>;

/** A command's options without those that the CLI handles itself, which the library rejects. */
export const omitCliOptions = <Options extends object>(options: Options): LibraryOptions<Options> =>
  Object.fromEntries(
    Object.entries(options).filter(([name]) => !CLI_OPTIONS.some((option) => option === name)),
  ) as LibraryOptions<Options>;
