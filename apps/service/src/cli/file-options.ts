import { type Command, InvalidArgumentError, Option } from "commander";
import { type FileOptions, isDelimiter } from "../decode/options.ts";

const DELIMITERS = new Map(Object.entries({ comma: ",", semicolon: ";", tab: "\t", "\\t": "\t", pipe: "|" }));

/** Declares the flags that say how to read files. The command's options then extend `FileOptions`. */
export function addFileOptions(command: Command): Command {
  const options = [
    new Option("--encoding <name>", "the text's encoding, such as windows-1252 or utf-16 (default: utf-8)"),
    new Option("--skip-bad-rows", "count the rows that cannot be read, and go on"),
    new Option("--no-header", "the first row is data; columns are column1, column2 and so on"),
    new Option("--delimiter <mark>", "comma, semicolon, tab, pipe or a character (default: from the header)").argParser(
      parseDelimiter,
    ),
    new Option("--decimal-mark <point|comma>", "how to read 1,234 and 1.234").argParser(parseDecimalMark),
  ];
  for (const option of options) command.addOption(option.helpGroup("Files:"));
  return command;
}

/** Only the options that are about files. */
export function fileOptionsOf(options: FileOptions): FileOptions {
  const { encoding, skipBadRows, header, delimiter, decimalMark, dateOrder } = options;
  return { encoding, skipBadRows, header, delimiter, decimalMark, dateOrder };
}

function parseDelimiter(text: string): string {
  const delimiter = DELIMITERS.get(text) ?? text;
  if (!isDelimiter(delimiter)) throw new InvalidArgumentError("Use comma, semicolon, tab, pipe or one ASCII mark.");
  return delimiter;
}

function parseDecimalMark(text: string): FileOptions["decimalMark"] {
  if (text === "point" || text === ".") return ".";
  if (text === "comma" || text === ",") return ",";
  throw new InvalidArgumentError("Use point or comma.");
}
