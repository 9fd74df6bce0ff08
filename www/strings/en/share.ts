// The English words of the share sheet and of demo.html.

export const share = {
  shareAs: "Share as",
  shareTabs: { picture: "Picture", link: "Link", embed: "Embed" },

  pictureStyle: "Style",
  pictureStyles: { colour: "As on the table", print: "Black and white" },
  withMove: "Show the move",
  savePicture: "Save",
  sendPicture: "Share",
  pictureCopied: "The picture is copied.",
  pictureNotCopied: "This browser does not let the page copy a picture. Save it instead.",
  altText: "A description, for its alt text",
  positionOf: (game: string): string => `A position in ${game}`,
  scoreIs: (white: number, black: number): string => `Score: White ${white}, Black ${black}`,
  checkersOn: (checkers: number, place: number, isPinned: boolean): string => {
    const where = place === 25 ? "on the bar" : place === 0 ? "borne off" : `on point ${place}`;
    return `${checkers} ${isPinned ? "pinned " : ""}${where}`;
  },
  alreadyPlayed: (move: string): string => `Played so far: ${move}`,
  arrowsShow: (moves: string[]): string => `The arrows show ${moves.join(", and ")}`,

  linkMeans: "Whoever opens the link plays on from this position.",

  whatToShow: "What to show",
  embedModes: { play: "A game", diagram: "Diagram", quiz: "Quiz", replay: "Replay", daily: "Daily problem" },
  diagramAnswer: "A move to draw, or a cube action",
  quizAnswer: "Your answer. If it is empty, the coach’s counts",
  quizComment: "Your words, shown after the reader’s answer",
  turnComment: (game: number, turn: number): string => `Your comment on game ${game}, turn ${turn}`,
  language: "Language",
  embedBy: "Embed by",
  embedWays: {
    iframe: "A frame: works on any site",
    module: "A script: for the game’s own site",
    classic: "One large script: works on any site",
    link: "A link",
  },
  snippet: "The code to paste",
  copySnippet: "Copy the code",
  selectedToCopy: "The text is selected: copy it yourself.",
  missing: {
    turn: "There is no turn to play on the board.",
    position: "Give a position first.",
    match: "Choose a match’s file first, or give its address.",
    oneMatch: "That file holds many matches. Choose one with a single match.",
    notPosition: "That holds no position. For a match, choose “Replay”.",
  },

  builderTitle: "Put Shesh Besh on your page",
  readersColour: "The reader’s colour",
  positionField: "A position, its ID, or a link to it",
  closeEditor: "Close the editor",
  fromFile: "From a file",
  chosenFile: (name: string): string => `In use: ${name}`,
  fileAddress: "Or the file’s address",
  keepsMatch: "The reader’s match is saved",
  storageKey: "A key for this post’s match",
};

export type ShareWords = typeof share;
