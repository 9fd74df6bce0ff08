// The modules that scripts/lib/bundle.js makes.

declare module "#inlined-files" {
  /** Base64, by file name. */
  const files: Record<string, string>;
  export default files;
}

declare module "#worker-source" {
  const source: string;
  export default source;
}

declare module "#styles" {
  const css: string;
  export default css;
}

declare module "#later-styles" {
  const css: string;
  export default css;
}

declare module "#replay-styles" {
  const css: string;
  export default css;
}

declare module "#study-styles" {
  const css: string;
  export default css;
}

declare module "#my-play-styles" {
  const css: string;
  export default css;
}

declare module "#share-styles" {
  const css: string;
  export default css;
}

declare module "#remote-styles" {
  const css: string;
  export default css;
}

declare module "#offline-files" {
  /** Each file's integrity hash, by name. */
  export const files: Record<string, string>;
  /** The names of the files that are cached only once the player has used one of them. */
  export const onDemand: string[];
  export const version: string;
}

/** The built shesh-besh.js, which the pages share. */
declare module "#element";
