/** The options of a test that needs a program: skipped without it, but never in CI. */
export function needing(path, name) {
  if (!path && process.env.CI) throw new Error(`${name} is not installed`);
  return { skip: !path && `${name} is not installed` };
}
