import { createContext } from "preact";

export interface Exit {
  icon: "back" | "close";
  label: string;
  onClick: () => void;
}

/** The top dialog's Back or Close button. A covered dialog has none: it keeps its state, and draws nothing. */
export const DialogExit = createContext<Exit | undefined>(undefined);
