import type { JSX } from "preact";
import type { AllWords } from "../../strings/index.js";
import { Toggle } from "./inputs.js";

export function QuickToggle(props: {
  words: AllWords;
  value: boolean;
  onChange: (changes: { quick: boolean }) => void;
}): JSX.Element {
  const { words, value, onChange } = props;
  return (
    <Toggle
      name="quick"
      label={words.quick}
      note={words.quickMeans}
      value={value}
      onChange={(quick) => onChange({ quick })}
    />
  );
}
