/**
 * A question about entities that are spread over shards. `partial` runs on each shard and returns plain data that can
 * be cloned or sent as JSON; `merge` runs once, wherever the question was asked. Neither changes any answer to come.
 */
export interface Query<State, Args, Partial, Answer> {
  /** The only entities that the question concerns, so that other shards need not be asked. */
  entities?(args: Args): readonly string[] | undefined;
  partial(state: State, args: Args, nowMs: number): Partial;
  merge(partials: Partial[], args: Args): Answer;
}
