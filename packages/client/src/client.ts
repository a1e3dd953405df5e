import { Batcher, type BatcherOptions } from "./batcher.ts";
import { ProblemError } from "./errors.ts";
import { type Followed, type FollowOptions, follow } from "./follow.ts";
import { rowJson } from "./row-json.ts";
import { type Call, type CallOptions, type ClientOptions, Transport, type WriteOptions } from "./transport.ts";
import type * as wire from "./wire.ts";

export type SendOptions = wire.IngestQuery & WriteOptions;

/** Rows that are already NDJSON, JSON, CSV or an Arrow stream. */
export interface EncodedRows {
  body: string | Uint8Array;
  contentType: string;
  contentEncoding?: "gzip";
}

/** A call's parameters, with the means to abort it. */
type Read<Query> = Query & CallOptions;

const NDJSON = "application/x-ndjson";
/** For work that takes as long as the history is large, and that a second try would only start again. */
const LONG_JOB = { retries: 0, timeoutMs: Number.POSITIVE_INFINITY };

/** One method for each call of the service. A refusal is a `ProblemError`; no answer is a `ConnectionError`. */
export class Client {
  readonly #transport: Transport;

  constructor(options: ClientOptions) {
    this.#transport = new Transport(options);
  }

  /** Stores one row or many, all or nothing. Once it resolves they are durable and every later read sees them. */
  async send(rows: wire.Row | readonly wire.Row[], options?: SendOptions): Promise<wire.IngestResult> {
    const body = Array.isArray(rows) ? rows.map(rowJson).join("\n") : rowJson(rows);
    return this.sendEncoded({ body, contentType: NDJSON }, options);
  }

  sendEncoded(rows: EncodedRows, { signal, idempotencyKey, ...query }: SendOptions = {}): Promise<wire.IngestResult> {
    return this.#transport.write({ path: "/v1/events", query, ...payloadOf(rows), signal, idempotencyKey });
  }

  /** For rows that come one at a time. */
  batcher({ source, silent, ...limits }: BatcherOptions & Omit<wire.IngestQuery, "return"> = {}): Batcher {
    return new Batcher((body) => this.sendEncoded({ body, contentType: NDJSON }, { source, silent }), limits);
  }

  /** The part that a named import must send next. The service remembers it for good. */
  importProgress(id: string, options?: CallOptions): Promise<wire.ImportProgress> {
    return this.#get("/v1/imports/:id", options, id);
  }

  importPart(id: string, rows: EncodedRows, { signal, ...query }: Read<wire.ImportQuery>): Promise<wire.IngestResult> {
    return this.#transport.write({ path: "/v1/imports/:id", id, query, ...payloadOf(rows), signal });
  }

  /** Takes back the events with this id, for every entity, as if they had never come. */
  retract(id: string, options?: WriteOptions): Promise<wire.Found> {
    return this.#transport.write({ method: "DELETE", path: "/v1/events/:id", id, ...options });
  }

  /** An entity now, or as it will be `at` a time if nothing more happens. Null if it is unknown. */
  async entity(id: string, options?: Read<wire.EntityQuery>): Promise<wire.EntityState | null> {
    try {
      return await this.#get("/v1/entities/:id", options, id);
    } catch (error) {
      if (error instanceof ProblemError && error.code === "unknown_entity") return null;
      throw error;
    }
  }

  /** Many entities at one instant. */
  lookup(entities: readonly string[], { signal, at }: Read<wire.EntityQuery> = {}): Promise<wire.Lookup> {
    return this.#transport.call({ method: "POST", path: "/v1/entities/lookup", json: { entities, at }, signal });
  }

  search(options?: Read<wire.SearchQuery>): Promise<wire.EntityPage> {
    return this.#get("/v1/entities", options);
  }

  /** The events that make up a score now, the largest first. */
  contributors(id: string, options?: Read<wire.ContributorQuery>): Promise<wire.ContributorPage> {
    return this.#get("/v1/entities/:id/events", options, id);
  }

  /** A score over time. */
  curve(id: string, options?: Read<wire.CurveQuery>): Promise<wire.Curve> {
    return this.#get("/v1/entities/:id/curve", options, id);
  }

  /** Sets attributes for good, or `for` a time. */
  setAttrs(id: string, change: wire.AttrsRequest, options?: WriteOptions): Promise<wire.Found> {
    return this.#transport.write({ method: "PATCH", path: "/v1/entities/:id", id, json: change, ...options });
  }

  /** Zeroes the named score or desire, or all of them. */
  reset(id: string, { name, ...options }: wire.ResetRequest & WriteOptions = {}): Promise<wire.Found> {
    return this.#transport.write({ path: "/v1/entities/:id/reset", id, json: { name }, ...options });
  }

  /** Removes an entity with its events, attributes and transitions. */
  erase(id: string, options?: WriteOptions): Promise<wire.Found> {
    return this.#transport.write({ method: "DELETE", path: "/v1/entities/:id", id, ...options });
  }

  /** Removes what was erased from every file now. */
  compact(options?: CallOptions): Promise<wire.Compacted> {
    return this.#transport.call({ method: "POST", path: "/v1/compact", ...LONG_JOB, ...options });
  }

  top(options?: Read<wire.TopQuery>): Promise<wire.TopPage> {
    return this.#get("/v1/top", options);
  }

  groups(options: Read<wire.GroupQuery>): Promise<wire.GroupPage> {
    return this.#get("/v1/groups", options);
  }

  /** The entities for which a flag is raised, the most recent first. */
  flag(name: string, options?: Read<wire.FlagQuery>): Promise<wire.FlagPage> {
    return this.#get("/v1/flags/:id", options, name);
  }

  transitions(options?: Read<wire.TransitionQuery>): Promise<wire.TransitionPage> {
    return this.#get("/v1/transitions", options);
  }

  /** Transitions as they happen, once each and in order, across restarts of the service. */
  follow(options: FollowOptions = {}): AsyncGenerator<Followed, void> {
    return follow(this.#transport, options);
  }

  /** The earlier events most likely behind an outcome. */
  why({ signal, ...json }: Read<wire.WhyRequest>): Promise<wire.WhyAnswer> {
    return this.#transport.call({ method: "POST", path: "/v1/why", json, signal });
  }

  /** Stored outcomes, the newest first. */
  outcomes(options?: Read<wire.OutcomeQuery>): Promise<wire.OutcomePage> {
    return this.#get("/v1/outcomes", options);
  }

  outcomeTypes(options?: CallOptions): Promise<wire.OutcomeTypes> {
    return this.#get("/v1/outcomes/types", options);
  }

  /** Confirms or rejects a cause, and returns the outcome's links as they then stand. */
  feedback(json: wire.FeedbackRequest, options?: WriteOptions): Promise<wire.LinksAnswer> {
    return this.#transport.write({ path: "/v1/feedback", json, ...options });
  }

  links(options?: Read<wire.LinksQuery>): Promise<wire.LinksAnswer> {
    return this.#get("/v1/links", options);
  }

  /** Fits links and lags to the stored history. */
  learn({ signal, ...json }: CallOptions = {}): Promise<wire.LinksAnswer> {
    return this.#transport.call({ method: "POST", path: "/v1/learn", json, ...LONG_JOB, signal });
  }

  /** The model's scores, flags, desires and outcomes in brief, and the service's clock. */
  outline(options?: CallOptions): Promise<wire.Outline> {
    return this.#get("/v1/outline", options);
  }

  model(options?: CallOptions): Promise<wire.ModelDocument> {
    return this.#get("/v1/model", options);
  }

  /** The model as YAML, with its author's comments, to edit and give to `setModel`. */
  modelText(options?: CallOptions): Promise<wire.ModelText> {
    return this.#get("/v1/model/text", options);
  }

  /** Changes the model while the service runs. Text is sent as YAML. */
  setModel(model: object | string, { signal, ...query }: Read<wire.ModelChangeQuery> = {}): Promise<wire.ModelChange> {
    const payload =
      typeof model === "string" ? payloadOf({ body: model, contentType: "application/yaml" }) : { json: model };
    return this.#transport.call({ method: "PUT", path: "/v1/model", query, ...payload, ...LONG_JOB, signal });
  }

  #get<Reply>(path: string, { signal, ...query }: CallOptions = {}, id?: string): Promise<Reply> {
    return this.#transport.call({ path, id, query, signal });
  }
}

function payloadOf({ body, contentType, contentEncoding }: EncodedRows): Pick<Call, "body" | "headers"> {
  return {
    body,
    headers: { "content-type": contentType, ...(contentEncoding && { "content-encoding": contentEncoding }) },
  };
}
