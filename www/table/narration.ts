// What a screen reader is told as the picture changes.

import type { TableEvent, View } from "#wasm";
import type { App } from "../element/app.js";
import { roll } from "../strings/format.js";

export function narrate({ words, activity, table }: App, event: TableEvent, view: View): string | undefined {
  switch (event.type) {
    case "opened":
      return `${words.opened(event.dice)} ${view.prompt === "starts" ? words.starts(activity.nameOf(view.side)) : ""}`;
    case "rolled":
      return `${activity.nameOf(event.side) ?? words.you}: ${words.call(event.dice)}${words.comma}${roll(event.dice)}.`;
    case "landed": {
      const blow = table.options().variant === "mahbousa" ? words.pin : words.hit;
      return `${words.stepped(event.from, event.to)}${event.hit ? words.comma + blow : ""}.`;
    }
    case "undone":
      return words.undone;
    case "played": {
      const { phase, turn } = table.state();
      const next = phase === "roll" ? `${words.turn(activity.nameOf(turn))}.` : "";
      return event.turn.text ? next : `${words.prompts.noPlay}. ${next}`;
    }
    default:
      return undefined;
  }
}
