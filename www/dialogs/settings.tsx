import type { JSX } from "preact";
import type { Settings, Switch } from "../storage/settings.js";
import type { AllWords } from "../strings/index.js";
import { Frame } from "../ui/frame.js";
import { Choices, LanguageButton, Toggle } from "../ui/inputs.js";

interface Props {
  words: AllWords;
  settings: Settings;
  onChange: (changes: Partial<Settings>) => void;
}

export function SettingsDialog({ words, settings, onChange }: Props): JSX.Element {
  const toggle = (name: Switch): JSX.Element => (
    <Toggle
      name={name}
      label={words.switches[name]}
      value={settings[name]}
      onChange={(isOn) => onChange({ [name]: isOn })}
    />
  );
  const choices = (name: "speed" | "home" | "theme", labels: Record<string, string>): JSX.Element => (
    <Choices
      name={name}
      label={words[name]}
      all={Object.keys(labels)}
      value={settings[name]}
      onChange={(value) => onChange({ [name]: value })}
    >
      {(value) => labels[value]}
    </Choices>
  );
  const corner = <LanguageButton words={words} onPick={(language) => onChange({ language })} />;
  return (
    <Frame kind="settings" title={words.settings} corner={corner}>
      <div>{(Object.keys(words.switches) as Switch[]).map(toggle)}</div>
      {choices("speed", words.speeds)}
      {choices("home", words.corners)}
      {choices("theme", words.themes)}
      <h3>{words.keyboard}</h3>
      <p>{words.keys}</p>
    </Frame>
  );
}
