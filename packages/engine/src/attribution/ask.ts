import { InputError } from "../errors.ts";
import { conduct, conductSync } from "../generators.ts";
import type { FeedbackArgs, WhyAnswer, WhyArgs } from "./answers.ts";
import type { FeedbackCommand } from "./commands.ts";
import { checkFeedback } from "./queries/feedback.ts";
import type { attributionQueries } from "./queries/index.ts";

type Queries = typeof attributionQueries;
type ArgsOf<Name extends keyof Queries> = Parameters<Queries[Name]["merge"]>[1];
type AnswerOf<Name extends keyof Queries> = ReturnType<Queries[Name]["merge"]>;
type Request = { [Name in keyof Queries]: [name: Name, args: ArgsOf<Name>] }[keyof Queries];

/** Runs one query over the shards, wherever they are. */
export type Ask<Result = Promise<unknown>> = (name: Request[0], args: Request[1]) => Result;

/** Several rounds of queries, written once for callers that wait and callers that do not. */
type Inquiry<Answer> = Generator<Request, Answer, unknown>;

/** The causes of an outcome. Related entities may be on any shard, so they are found in a round of their own. */
export function askWhy(ask: Ask, args: WhyArgs): Promise<WhyAnswer> {
  return pursue(ask, inquireWhy(args));
}

/** `askWhy`, for shards on this thread. */
export function askWhySync(ask: Ask<unknown>, args: WhyArgs): WhyAnswer {
  return pursueSync(ask, inquireWhy(args));
}

/** The causes of many outcomes, in two rounds for them all. The answers have no `notes`. */
export function askWhyEach(ask: Ask, questions: WhyArgs[]): Promise<WhyAnswer[]> {
  return pursue(ask, inquireWhyEach(questions));
}

/** Checks a verdict against the stored cause, and gives the command that records it. */
export function askFeedback(ask: Ask, args: FeedbackArgs): Promise<FeedbackCommand> {
  return pursue(ask, inquireFeedback(args));
}

/** `askFeedback`, for shards on this thread. */
export function askFeedbackSync(ask: Ask<unknown>, args: FeedbackArgs): FeedbackCommand {
  return pursueSync(ask, inquireFeedback(args));
}

function* inquireWhy(args: WhyArgs): Inquiry<WhyAnswer> {
  const { outcome, entities } = args;
  if (entities !== undefined && !(Array.isArray(entities) && entities.every((id) => typeof id === "string"))) {
    throw new InputError("bad_query", '"entities" must be a list of ids as text, such as ["7"]. Leave it out for all.');
  }
  const [among] = entities ? yield* request("causeScopes", { questions: [{ outcome, entities }] }) : [null];
  const answer = yield* request("why", { ...args, among });
  return args.explain ? { ...answer, notes: yield* request("linkNotes", { outcome }) } : answer;
}

function* inquireWhyEach(questions: WhyArgs[]): Inquiry<WhyAnswer[]> {
  const scopes = yield* request("causeScopes", { questions });
  return yield* request("whyEach", { questions: questions.map((args, at) => ({ ...args, among: scopes[at] })) });
}

function* inquireFeedback(args: FeedbackArgs): Inquiry<FeedbackCommand> {
  checkFeedback(args);
  const [among] = yield* request("causeScopes", { questions: [{ outcome: args.outcome, entities: [args.entity] }] });
  return yield* request("feedbackCommand", { ...args, among });
}

function* request<Name extends keyof Queries>(name: Name, args: ArgsOf<Name>): Inquiry<AnswerOf<Name>> {
  return (yield [name, args] as Request) as AnswerOf<Name>;
}

function pursue<Answer>(ask: Ask, inquiry: Inquiry<Answer>): Promise<Answer> {
  return conduct(inquiry, ([name, args]) => ask(name, args));
}

function pursueSync<Answer>(ask: Ask<unknown>, inquiry: Inquiry<Answer>): Answer {
  return conductSync(inquiry, ([name, args]) => ask(name, args));
}
