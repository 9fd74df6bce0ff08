// How a public object holds its wasm object. A private field or a WeakMap would not be found through a Proxy, as in Vue.

const HANDLE = Symbol("handle");

interface Freeable {
  free(): void;
}

/** A handle is a function, which no framework wraps in a proxy of its own. */
type Handle<Inner> = () => { inner: Inner | undefined };

export function attach(owner: object, inner: Freeable): void {
  const held = { inner };
  Object.defineProperty(owner, HANDLE, { value: () => held, configurable: true });
}

/** Returns `undefined` if `owner` has been freed, or holds no object of this kind. */
export function attachedTo<Inner>(owner: unknown, kind: abstract new (...given: never[]) => Inner): Inner | undefined {
  const inner = handleOf(owner)?.().inner;
  return inner instanceof kind ? inner : undefined;
}

export function detachAndFree(owner: object): void {
  const held = handleOf(owner)?.();
  held?.inner?.free();
  if (held) held.inner = undefined;
}

function handleOf(owner: unknown): Handle<Freeable> | undefined {
  return (owner as { [HANDLE]?: Handle<Freeable> } | null | undefined)?.[HANDLE];
}
