// A lesson: one roll to play on the real board.

import { type LessonName, lessons, type TableEvent, type View } from "#wasm";
import type { App } from "../element/app.js";
import { h, iconButton } from "../element/dom.js";
import type { Side, Variant } from "../engine/types.js";
import type { Words } from "../strings/index.js";
import type { Controls } from "../table/panel.js";
import type { Activity } from "./activity.js";

/** The lessons of one game, in order. */
export function courseOf(variant: Variant): LessonName[] {
  return lessons().flatMap(([name, game]) => (game === variant ? [name] : []));
}

export function startLesson(app: App, name: LessonName): void {
  app.turnTo(() => new Lesson(app, name));
  app.panel.announce(app.words.lessons[name].join(". "));
}

class Lesson implements Activity {
  readonly mode = "lesson";
  readonly viewer = "white";
  readonly #app: App;
  readonly #name: LessonName;
  /** The lessons of this one's game. */
  readonly #course: LessonName[];
  #banner: { words: Words; element: HTMLElement } | undefined;

  constructor(app: App, name: LessonName) {
    this.#app = app;
    this.#name = name;
    app.table.openLesson(name);
    this.#course = courseOf(app.table.state().variant);
  }

  nameOf(side: Side): string {
    return this.#app.words.sides[side];
  }

  react(events: TableEvent[]): void {
    const { table, panel, words } = this.#app;
    const isSolved = table.isSolved();
    if (isSolved !== undefined && events.some((event) => event.type === "changed"))
      panel.announce(isSolved ? words.solved : words.notSolved);
  }

  controls(view: View): Controls {
    const app = this.#app;
    const { table, words } = app;
    const [[title, task], isSolved] = [words.lessons[this.#name], table.isSolved()];
    const index = this.#course.indexOf(this.#name);
    const next = this.#course[index + 1];
    const showAnswer = (): void => {
      app.takeBack();
      app.act(() => table.show(undefined, undefined, [table.lessonAnswer() ?? ""]));
      app.panel.announce(table.lessonAnswer());
    };
    if (this.#banner?.words !== words) {
      const label = h("p", {}, words.lessonNumber(index + 1, this.#course.length));
      this.#banner = {
        words,
        element: h(
          "div",
          { class: "banner" },
          label,
          iconButton("close", words.backToMatch, () => app.returnToMatch()),
        ),
      };
    }
    return {
      headline: isSolved ? words.solved : title,
      detail: isSolved === false ? words.notSolved : task,
      isWarning: isSolved === false,
      extra: this.#banner.element,
      buttons: {
        undo: [words.undo, view.canUndo && (() => app.act(() => table.undo()))],
        hint: [words.showMe, view.isMoving && !isSolved && showAnswer],
        next: [
          next ? words.nextLesson : words.finish,
          Boolean(isSolved) && (() => (next ? startLesson(app, next) : app.returnToMatch())),
        ],
      },
    };
  }

  close(): void {}
}
