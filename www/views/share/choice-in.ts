/** The choice that a stored text names, or else `fallback`. */
export function choiceIn<Choice extends string>(
  choices: readonly Choice[],
  text: string | undefined,
  fallback: Choice,
): Choice {
  return choices.find((choice) => choice === text) ?? fallback;
}
