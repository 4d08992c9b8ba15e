/** Sets properties of an object for the time of one synchronous call. */
export function withPatch<Target extends object, Result>(
  target: Target,
  patch: Partial<Target>,
  run: () => Result,
): Result {
  const before = Object.keys(patch).map(
    (key) => [key, Object.getOwnPropertyDescriptor(target, key)] as const,
  );
  Object.assign(target, patch);
  try {
    return run();
  } finally {
    for (const [key, descriptor] of before) {
      if (descriptor) Object.defineProperty(target, key, descriptor);
      else Reflect.deleteProperty(target, key);
    }
  }
}
