interface Container {
  modules(): Map<string, object>;
}

type Forward = (this: Container, ...args: unknown[]) => unknown;

/** For each error in flight: its own message, and the modules that it has left, innermost first. */
const failures = new WeakMap<Error, { message: string; callStack: object[] }>();
const wrappers = new WeakSet<Forward>();

const getClassName = (module: object): string => module.constructor.name || 'Module';

/** Such as `layer decoder.1.conv (Conv2d) of UNet`. The last of `callStack` is `root`. */
function describeLocation(root: Container, callStack: object[]): string {
  const paths = new Map([...root.modules()].map(([path, module]) => [module, path]));
  const index = callStack.findIndex((module) => module === root || paths.has(module));
  const named = callStack[index];
  const location =
    named === root
      ? getClassName(root)
      : `layer ${paths.get(named)} (${getClassName(named)}) of ${getClassName(root)}`;
  return index === 0 ? location : `an unnamed ${getClassName(callStack[index - 1])} in ${location}`;
}

/** Edits the error itself, which keeps its class, code and stack trace. */
function addLocation(error: Error, module: Container): void {
  const failure = failures.get(error) ?? { message: error.message, callStack: [] };
  failures.set(error, failure);
  failure.callStack.push(module);
  const message = `In ${describeLocation(module, failure.callStack)}: ${failure.message}`;
  const stack = error.stack?.replace(error.message, () => message);
  // Unlike assignment, this does not throw on a read-only message, as a DOMException has.
  Reflect.set(error, 'message', message);
  Reflect.set(error, 'stack', stack);
}

/** Makes an error that leaves `module.forward` name the path of the layer that threw it. */
export function wrapForward(module: Container): void {
  const { forward } = module as { forward?: Forward };
  if (typeof forward !== 'function' || wrappers.has(forward)) return;
  const wrapper: Forward = (...args) => {
    try {
      return forward.apply(module, args);
    } catch (error) {
      if (error instanceof Error) addLocation(error, module);
      throw error;
    }
  };
  wrappers.add(wrapper);
  Reflect.defineProperty(module, 'forward', { value: wrapper, writable: true, configurable: true });
}
