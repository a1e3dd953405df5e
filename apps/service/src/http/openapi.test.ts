import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { type Operation, openApiOf } from "./openapi.ts";
import { ROUTES } from "./routes/index.ts";

const PAGE = fileURLToPath(new URL("../../../../docs/http.md", import.meta.url));
const { paths, components } = openApiOf(ROUTES);

const named = (name: string, required?: boolean) => `\`${name}${required ? "" : "?"}\``;

function keysOf(content: Operation["responses"][string]["content"] = {}) {
  const { schema = {} } = content["application/json"] ?? {};
  const { properties = {}, required } = components.schemas[schema.$ref?.split("/").at(-1) ?? ""] ?? schema;
  return Object.keys(properties).map((name) => named(name, required?.includes(name)));
}

function rowOf(call: string, { summary, parameters, requestBody, responses }: Operation) {
  const query = parameters
    .filter((it) => it.in === "query" && it.name !== "id")
    .map((it) => named(it.name, it.required));
  const cells = [[`\`${call}\``], [summary], query, keysOf(requestBody?.content), keysOf(responses[200].content)];
  return `| ${cells.map((cell) => cell.join(" ")).join(" | ")} |`;
}

test("the manual's table of calls is the OpenAPI document's (vitest --update rewrites it)", async () => {
  const rows = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => rowOf(`${method.toUpperCase()} ${path}`, operation)),
  );
  const table = ["| Call | Does | Query | Body | Reply |", "|---|---|---|---|---|", ...rows].join("\n");
  const page = await readFile(PAGE, "utf8");
  const [before, , after] = page.split(/<!-- (?:end of )?calls -->/);
  await expect(`${before}<!-- calls -->\n${table}\n<!-- end of calls -->${after}`).toMatchFileSnapshot(PAGE);
});
