// Makes a page's randomness repeat from run to run, so that a test needs no `seed` attribute, which skips the first screen.

/**
 * Runs in the page, and replaces `crypto.getRandomValues` with a generator. Each document gets a stream of its own, by the
 * tab's `seed`, the frame's place and the count of documents before it. That count is kept in `window.name`, which
 * outlives a reload and is no storage of the game's.
 */
export function seedRandomness(seed) {
  let state;
  const start = () => {
    window.name += ".";
    const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
    const text = [seed, frames.indexOf(window), window.name].join();
    return [...text].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0), 16_777_619), 2_166_136_261);
  };
  const nextByte = () => (state = Math.imul(state ?? start(), 747_796_405) + 2_891_336_453) >>> 24;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(nextByte));
    return array;
  };
}
