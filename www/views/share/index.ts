// The part for those who share a position: as a picture, as a link, or as an embed.

export { default as css } from "#share-styles";
export { toPicture } from "./picture.js";
export { ShareSheet } from "./sheet.js";
