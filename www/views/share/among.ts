/** The choice that a stored text names, or else `usual`. */
export function among<Choice extends string>(
  choices: readonly Choice[],
  text: string | undefined,
  usual: Choice,
): Choice {
  return choices.find((choice) => choice === text) ?? usual;
}
