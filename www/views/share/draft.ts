// What an author has typed or chosen for an embed. Each change is stored at once.

import { useReducer } from "preact/hooks";
import { WebStorage } from "../../platform/storage/web-storage.js";

const VERSION = 1;

export type Texts = Partial<Record<string, string>>;

export interface Draft {
  values: Texts;
  change: (changes: Texts) => void;
}

/** The drafts that the browser has not stored, by their names. They last as long as the page. */
const unstored = new Map<string, Texts>();

export function useDraft(name: string, isStoring: boolean): Draft {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [storage, key] = [new WebStorage(isStoring ? "localStorage" : undefined), `embed-draft:${name}`];
  const read = (): Texts => unstored.get(key) ?? parse(storage.read(key));
  const change = (changes: Texts): void => {
    const values = { ...read(), ...changes };
    if (storage.write(key, JSON.stringify({ version: VERSION, values })) && isStoring) unstored.delete(key);
    else unstored.set(key, values);
    redraw();
  };
  return { values: read(), change };
}

function parse(stored: string | null): Texts {
  try {
    const { values } = JSON.parse(stored ?? "") as { values: object };
    return Object.fromEntries(Object.entries(values).filter(([, value]) => typeof value === "string"));
  } catch {
    return {};
  }
}
