// The service's requests and replies. Each name is both a schema and its type: the service validates requests and
// writes its OpenAPI document from the schemas, and the client takes only the types, so it never loads a validator.
export * from "./wire/entities.ts";
export * from "./wire/events.ts";
export * from "./wire/history.ts";
export * from "./wire/kernels.ts";
export * from "./wire/links.ts";
export * from "./wire/model.ts";
export * from "./wire/outline.ts";
export * from "./wire/problem.ts";
export * from "./wire/rankings.ts";
export * from "./wire/transitions.ts";
export * from "./wire/values.ts";
export * from "./wire/why.ts";
