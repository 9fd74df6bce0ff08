// Has the browser ask before a reload or a closed tab drops work that is not stored.

const ask = (event: Event): void => event.preventDefault();

/** Listens only while there is unsaved work, since a listener keeps the page out of the browser's back cache. */
export function guardUnload(hasUnsavedWork: boolean, closed: AbortSignal): void {
  if (hasUnsavedWork) addEventListener("beforeunload", ask, { signal: closed });
  else removeEventListener("beforeunload", ask);
}
