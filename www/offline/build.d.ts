/** Filled in by scripts/release/site.js. */
declare const BUILD: { folder: string; files: string[] };
