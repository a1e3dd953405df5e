import { Ajv2020 } from "ajv/dist/2020.js";
import { afterEach, expect } from "vitest";
import type { OpenApi } from "../openapi.ts";

/** Published schemas allow members to be added later. Here a member that they do not name is a fault. */
function closed(_key: string, schema: { properties?: object; type?: unknown } | null) {
  return schema?.type === "object" && schema.properties ? { additionalProperties: false, ...schema } : schema;
}

/** A `fetch` that fails the test if a reply is not what the service's own OpenAPI document says. */
export async function documentedFetch(url: string) {
  const { paths, components }: OpenApi = JSON.parse(await (await fetch(`${url}/openapi.json`)).text(), closed);
  const formats = { "date-time": /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/ };
  const ajv = new Ajv2020({ strict: false, formats });
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      pattern: new RegExp(`^${method} ${path.replace(/\{\w+\}/, "[^/]*")}$`, "i"),
      ...operation,
    })),
  );
  const validators = new Map<object, ReturnType<typeof ajv.compile>>();
  /** The ids of the operations that have answered 200. */
  const checked = new Set<string>();
  const faults: string[] = [];
  afterEach(() => void expect(faults.splice(0)).toEqual([]));

  async function check(call: string, response: Response) {
    const operation = operations.find(({ pattern }) => pattern.test(call));
    if (!operation && response.ok) return faults.push(`${call} is not documented`);
    const type = response.headers.get("content-type")?.split(";")[0] ?? "";
    const { content } = (operation ?? operations[0]).responses[response.ok ? 200 : "default"];
    const { schema } = Object.entries(content).find(([name]) => name.startsWith(type))?.[1] ?? {};
    if (!schema) return faults.push(`${call} answered ${response.status} with ${type}`);
    if (operation && response.ok) checked.add(operation.operationId);
    if (!type.endsWith("json")) return;
    const validate = validators.get(schema) ?? ajv.compile({ ...schema, components });
    validators.set(schema, validate);
    if (!validate(await response.clone().json())) faults.push(`${call}: ${JSON.stringify(validate.errors)}`);
  }

  const checking: typeof fetch = async (input, init) => {
    const response = await fetch(input, init);
    await check(`${init?.method ?? "GET"} ${new URL(String(input)).pathname}`, response);
    return response;
  };
  return { fetch: checking, checked };
}
