import type { JSX } from "preact";
import { serviceNowMs } from "../../live/session.ts";
import { go } from "../../navigation/route.ts";

/** For an outcome that was never sent as an event, such as one that is going on now. */
export function AskForm({ types }: { types: string[] }): JSX.Element {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const { outcome, entity, at } = Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<
      string,
      string
    >;
    go("why", { outcome, entity, at: new Date(at || serviceNowMs()).toISOString() });
  }
  return (
    <details class="card">
      <summary>Ask about any moment</summary>
      <form onSubmit={submit}>
        <label>
          Outcome
          <select name="outcome">
            {types.map((type) => (
              <option key={type} value={type}>
                {type}
              </option>
            ))}
          </select>
        </label>
        <label>
          Entity
          <input name="entity" placeholder="Everyone" autoComplete="off" />
        </label>
        <label>
          When, if not now
          <input name="at" type="datetime-local" max="9999-12-31T23:59" />
        </label>
        <button type="submit">Explain</button>
      </form>
    </details>
  );
}
