// The build writes config.js for each site.
declare const config: {
  games: Record<string, { name: string; check: string; acronyms: boolean }>;
  dice: string;
  python: import("./types.js").PythonConfig;
  words: Record<string, string>;
};
export default config;
