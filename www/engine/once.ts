/** Does a job once, however often it is asked to. After a failure, the next call tries again. */
export function once<T>(job: () => Promise<T>): () => Promise<T> {
  let done: Promise<T> | undefined;
  return () =>
    (done ??= job().catch((error: unknown) => {
      done = undefined;
      throw error;
    }));
}
