import { print, printJson, safeText } from "../present/terminal.ts";
import { reportLines } from "../rule-tests/report.ts";
import { runTests, type TestResult } from "../rule-tests/run-tests.ts";

export async function testRules(files: string[], options: { json?: boolean }): Promise<void> {
  const tests: TestResult[] = [];
  for (const file of files) tests.push(...(await runTests(file)));
  const failed = tests.filter(({ failures }) => failures.length > 0).length;
  if (options.json) printJson({ passed: tests.length - failed, failed, tests });
  else print(reportLines(tests).map(safeText).join("\n"));
  if (failed > 0) process.exitCode = 1;
}
