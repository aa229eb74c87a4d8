// The build writes config.js for each site.
declare const config: {
  games: Record<
    string,
    {
      name: string;
      check: string;
      acronyms: boolean;
      remembers?: Record<string, string[]>;
      dialect?: import("./wire.js").Dialect;
    }
  >;
  dice: string;
  python: import("./types.js").PythonConfig;
  words: Record<string, string>;
};
export default config;
