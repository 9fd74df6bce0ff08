import type { JSX } from "preact";
import { Select } from "../widgets/inputs.js";
import { choiceIn } from "./choice-in.js";
import type { Draft } from "./draft.js";

type DrawSelect = <Value extends string>(
  name: string,
  label: string,
  all: readonly Value[],
  fallback: Value,
  labelOf: (value: Value) => string,
) => JSX.Element;

/** Returns a function that draws a drop-down list, whose choice `draft` keeps under the list's name. */
export function selectsOf({ values, change }: Draft): DrawSelect {
  return (name, label, all, fallback, labelOf) => (
    <Select
      {...{ name, label, all }}
      value={choiceIn(all, values[name], fallback)}
      onChange={(value) => change({ [name]: value })}
    >
      {labelOf}
    </Select>
  );
}
