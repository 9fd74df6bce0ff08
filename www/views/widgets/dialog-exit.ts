import { createContext } from "preact";

export interface Exit {
  icon: "back" | "close";
  label: string;
  onClick: () => void;
}

/** The way out of the top dialog. One that is covered has none: it keeps its state, and draws nothing. */
export const DialogExit = createContext<Exit | undefined>(undefined);
