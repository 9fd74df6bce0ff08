// The controls by which a dialog takes a choice.

import type { ComponentChildren, JSX } from "preact";
import type { Fault } from "../generated/table.js";
import type { Language, Words } from "../strings/index.js";
import { SPLASH } from "../strings/splash.js";

interface Input<Value> {
  name: string;
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** A row of choices, of which one is on. `children` gives each its label. */
export function Choices<Value extends string | number>(
  props: Input<Value> & { all: readonly Value[]; children: (value: Value) => ComponentChildren },
): JSX.Element {
  const { name, label, value, onChange, all, children } = props;
  return (
    <fieldset class={name}>
      <legend>{label}</legend>
      <div class="choices">
        {all.map((each) => (
          <label key={each}>
            <input type="radio" name={name} value={each} checked={each === value} onChange={() => onChange(each)} />
            {children(each)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle({ name, label, value, onChange }: Input<boolean>): JSX.Element {
  return (
    <label class="toggle">
      <span>{label}</span>
      <input type="checkbox" role="switch" name={name} checked={value} onChange={() => onChange(!value)} />
      <i />
    </label>
  );
}

const AS_TYPED = { dir: "auto", autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

export function TextField({ label, onChange, ...input }: Input<string> & { maxLength?: number }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input {...AS_TYPED} {...input} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

/** Offers the language that is not on show. */
export function LanguageButton({ words, onPick }: { words: Words; onPick: (language: Language) => void }): JSX.Element {
  const other = words.code === "ar" ? "en" : "ar";
  return (
    <button lang={other} name="language" onClick={() => onPick(other)}>
      {SPLASH[other].languageName}
    </button>
  );
}

/** A ref that brings what it is part of into view. */
export const reveal = (element: Element | null): void => element?.parentElement?.scrollIntoView({ block: "nearest" });

/** Empty until there is a fault, so that screen readers notice when one comes. */
export function ErrorLine(props: { words: Words; message: string; fault: Fault | undefined }): JSX.Element {
  const { words, message, fault } = props;
  return (
    <p class="error" role="alert">
      {fault && message}
      {fault && <small ref={reveal}>{words.fault?.(fault)}</small>}
    </p>
  );
}
