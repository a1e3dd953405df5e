import type { Value } from "@ebbline/client";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import type { Service } from "../service.ts";
import type { Metrics } from "./metrics.ts";
import type { TransitionStreams } from "./transition-streams.ts";

/** What every request shares. */
export interface Context {
  service: Service;
  metrics: Metrics;
  streams: TransitionStreams;
  openApi(): object;
}

/** One request, checked against its route's schemas. */
export interface Call<Query = unknown, Body = unknown> {
  /** The path's one parameter. */
  id: string;
  query: Query;
  body: Body;
  /** The body as it arrived, for a route that has `accepts`. */
  bytes: Uint8Array;
  idempotencyKey?: string;
  request: FastifyRequest;
  reply: FastifyReply;
}

/** An answer that a worker has already written out, so that the main thread only passes it on. */
export class ReadyJson {
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  toString(): string {
    return this.#text;
  }
}

export interface Route<Query = unknown, Body = unknown, Reply = unknown, Answer = unknown> {
  /** The operation's id in OpenAPI. It is the name of the client's method. */
  name: string;
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** With at most one parameter, such as `/v1/entities/:id`. */
  path: string;
  summary: string;
  /** Left out, any parameter is refused. */
  query?: z.ZodType<Query> & { shape: z.ZodRawShape };
  /** A JSON body. An empty one counts as `{}`. */
  body?: z.ZodType<Body>;
  /** In place of `body`: the media types of a body that is handed over unread. */
  accepts?: readonly string[];
  maxBodyBytes?: number;
  reply: z.ZodType<Reply>;
  /** Set if the reply is text, not JSON. */
  replyType?: string;
  /** Honours `Idempotency-Key`. */
  keyed?: boolean;
  /** Needs no token. */
  open?: boolean;
  handle(call: Call<Query, Body>, context: Context): Answer | Promise<Answer | ReadyJson>;
  /** Takes over the response when the caller asks for Server-Sent Events. */
  stream?(call: Call<Query, Body>, context: Context): Promise<void>;
}

type MemberOf<Wire, Key> = Wire extends unknown ? (Key extends keyof Wire ? Wire[Key] : never) : never;

/** The keys, at any depth, that an answer has and its wire type lacks. */
type Undeclared<Answer, Wire> = Value extends Answer
  ? never
  : Answer extends readonly (infer Item)[]
    ? Undeclared<Item, MemberOf<Wire, number>>
    : Answer extends object
      ? {
          [Key in keyof Answer]-?: [MemberOf<Wire, Key>] extends [never]
            ? Key
            : Undeclared<Answer[Key], MemberOf<Wire, Key>>;
        }[keyof Answer]
      : never;

/**
 * Declares a route. It compiles only if the handler answers with the `reply` schema's type, no less and no more, so
 * the engine's answers, the OpenAPI document and the client's types cannot drift apart.
 */
export function route<Query, Body, Reply, Answer extends Reply>(
  definition: Route<Query, Body, Reply, Answer>,
  ..._check: [Undeclared<Answer, Reply>] extends [never] ? [] : [addToTheReplySchema: Undeclared<Answer, Reply>]
): Route {
  return definition;
}

/** The name of a path's parameter, if it has one. */
export function parameterOf(path: string): string | undefined {
  return /:(\w+)/.exec(path)?.[1];
}
