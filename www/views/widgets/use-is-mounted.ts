import { useLayoutEffect, useRef } from "preact/hooks";

/** Tells work that a component has started whether the component is still there. */
export function useIsMounted(): { readonly current: boolean } {
  const isMounted = useRef(true);
  useLayoutEffect(() => () => void (isMounted.current = false), []);
  return isMounted;
}
