import { exitCodeOf, reportFailure } from "./failure.ts";
import { createProgram } from "./program.ts";

// A reader that has had enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(error);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

createProgram()
  .parseAsync()
  .catch((error) => {
    reportFailure(error);
    process.exitCode = exitCodeOf(error);
  });
