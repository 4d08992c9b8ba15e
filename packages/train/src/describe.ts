/** Such as `sgd(rate=0.01, momentum=0.9)`: what logs show, and what a resumed run compares. */
export const describe = (name: string, options: object): string =>
  `${name}(${Object.entries(options)
    .map(([key, value]) => `${key}=${value}`)
    .join(', ')})`;
