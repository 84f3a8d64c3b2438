import type { Options } from "csv-stringify/sync";

/** For a file that Excel opens, in which no text may become a formula. */
export const CSV_OPTIONS: Options = {
  record_delimiter: "windows",
  quoted_match: /[\r\n;]/,
  escape_formulas: true,
  cast: {
    boolean: String,
    // Where the list separator is a semicolon, Excel starts a new cell at one, even inside these quotes.
    string: (text) => text.replace(/;(?="*[=+@-])/g, ";'"),
    object: (value) => JSON.stringify(value).replaceAll(";", "\\u003b"),
  },
};
