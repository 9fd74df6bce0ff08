// The part for a replay, a review and a quiz: the timeline, and the words that go with a turn or an answer.

export { default as css } from "#replay-styles";
export { AuthorNotes } from "./author-notes.js";
export { followHost } from "./follow-host.js";
export { Timeline } from "./timeline.js";
