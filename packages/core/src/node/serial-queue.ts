/** Returns a function that runs operations one at a time, in the order of its calls. */
export function createSerialQueue(): <Result>(operation: () => Promise<Result>) => Promise<Result> {
  let tail: Promise<unknown> = Promise.resolve();
  return (operation) => {
    const result = tail.then(operation);
    tail = result.catch(() => {});
    return result;
  };
}
