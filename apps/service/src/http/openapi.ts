import { Problem } from "@ebbline/client/wire";
import { z } from "zod";
import manifest from "../../package.json" with { type: "json" };
import { PROBLEM_TYPE } from "./problems.ts";
import { parameterOf, type Route } from "./route.ts";
import { EVENT_STREAM_TYPE } from "./transition-streams.ts";

type JsonSchema = z.core.JSONSchema.JSONSchema;

export interface Operation {
  operationId: string;
  summary: string;
  parameters: { name: string; in: string; required: boolean; description?: string; schema: JsonSchema }[];
  requestBody?: { required: boolean; content: Content };
  responses: Record<string, { description: string; content: Content }>;
  security?: [];
}

type Content = Record<string, { schema: JsonSchema }>;

export interface OpenApi {
  openapi: string;
  info: object;
  security: object[];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, JsonSchema>; securitySchemes: object };
}

const TEXT: JsonSchema = { type: "string" };
const ID_IN_QUERY = "An id that a path cannot hold, such as `..`. The path then has `-` in its place.";
const IDEMPOTENCY_KEY = "For 24 hours, the same request with this key changes nothing and gets the first one's reply.";
const LAST_EVENT_ID = "The id of the last event received. It takes the place of `after` and `last`.";

/** The OpenAPI 3.1 document of these routes, made from the schemas that check their requests. */
export function openApiOf(routes: readonly Route[]): OpenApi {
  const schemas: Record<string, JsonSchema> = {};
  const paths: OpenApi["paths"] = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/, "{$1}");
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(route, (it) => convert(it, schemas)) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Ebbline", version: manifest.version, description: manifest.description },
    // The token is needed only if the service has one.
    security: [{ token: [] }, {}],
    paths,
    components: { schemas, securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}

/** A schema as JSON Schema. Its parts that have an id move to `components`. */
function convert(schema: z.ZodType, components: Record<string, JsonSchema>): JsonSchema {
  const whole = z.toJSONSchema(z.object({ schema }), { io: "input", unrepresentable: "any" });
  const { properties, $defs } = JSON.parse(JSON.stringify(whole).replaceAll("#/$defs/", "#/components/schemas/"));
  Object.assign(components, $defs);
  return properties.schema;
}

function operationOf(route: Route, toJson: (schema: z.ZodType) => JsonSchema): Operation {
  const replies: Content = { [route.replyType ?? "application/json"]: { schema: toJson(route.reply) } };
  if (route.stream) replies[EVENT_STREAM_TYPE] = { schema: TEXT };
  return {
    operationId: route.name,
    summary: route.summary,
    parameters: parametersOf(route, route.query ? toJson(route.query) : {}),
    requestBody: requestBodyOf(route, toJson),
    responses: {
      200: { description: "Done.", content: replies },
      default: { description: "Refused.", content: { [PROBLEM_TYPE]: { schema: toJson(Problem) } } },
    },
    security: route.open ? [] : undefined,
  };
}

function parametersOf(route: Route, { properties = {}, required = [] }: JsonSchema): Operation["parameters"] {
  const parameters: Operation["parameters"] = Object.entries(properties).map(([name, property]) => {
    const { description, ...schema } = property as JsonSchema;
    return { name, in: "query", required: required.includes(name), description, schema };
  });
  const add = (name: string, place: string, description?: string): unknown =>
    parameters.push({ name, in: place, required: place === "path", description, schema: TEXT });
  const inPath = parameterOf(route.path);
  if (inPath) add(inPath, "path");
  if (inPath) add("id", "query", ID_IN_QUERY);
  if (route.keyed) add("Idempotency-Key", "header", IDEMPOTENCY_KEY);
  if (route.stream) add("Last-Event-ID", "header", LAST_EVENT_ID);
  return parameters;
}

function requestBodyOf({ body, accepts }: Route, toJson: (schema: z.ZodType) => JsonSchema): Operation["requestBody"] {
  if (body) return { required: !body.safeParse({}).success, content: { "application/json": { schema: toJson(body) } } };
  return accepts && { required: true, content: Object.fromEntries(accepts.map((type) => [type, { schema: {} }])) };
}
