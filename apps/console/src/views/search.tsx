import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Answered } from "../live/states.tsx";
import { useLive } from "../live/use-live.ts";
import { listLength, More } from "../navigation/list-length.tsx";
import { adjust, go, route } from "../navigation/route.ts";
import { Empty } from "../parts/card.tsx";
import { PageTitle } from "../parts/page-title.tsx";
import { EntityLink } from "../parts/values.tsx";

/** A search reads every id, so it waits for a gap in the typing. */
const TYPING_GAP_MS = 200;

/** Typing lists the ids that match. Enter opens the one typed, and / comes here from anywhere. */
export function SearchBox(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const { view, params } = route.value;
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "/" || (event.target as Element).matches("input, textarea, select")) return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const search = (text: string): void =>
    view === "entities" ? adjust({ text, ids: undefined }) : go("entities", { text });
  return (
    <search>
      <input
        ref={input}
        type="search"
        aria-label="Find an entity"
        placeholder="Find an entity"
        autoComplete="off"
        spellcheck={false}
        value={view === "entities" ? (params.text ?? "") : ""}
        onInput={(event) => search(event.currentTarget.value)}
        onKeyDown={({ key, currentTarget: { value } }) => {
          if (key === "Enter") go(value ? "entity" : "entities", { id: value });
        }}
      />
      <kbd>/</kbd>
    </search>
  );
}

export function SearchView(): JSX.Element {
  const { text = "" } = route.value.params;
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_GAP_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <>
      <PageTitle title="Entities" about={text ? `Whose id contains “${text}”.` : "In order of id."} />
      <section class="card">
        <Matches text={settled} atFirst={48} />
      </section>
    </>
  );
}

export function Matches({ text, atFirst }: { text?: string; atFirst: number }): JSX.Element {
  const k = listLength("ids", atFirst);
  const live = useLive((client, signal) => client.search({ text: text || undefined, k, signal }), [text, k], 5000);
  return (
    <Answered live={live}>
      {({ entities, next }) => (
        <>
          {entities.length === 0 && <Empty>{text ? `No id contains “${text}”.` : "There are no entities yet."}</Empty>}
          <ul class="matches">
            {entities.map((id) => (
              <li key={id}>
                <EntityLink id={id} />
              </li>
            ))}
          </ul>
          {next && <More param="ids" shown={k} />}
        </>
      )}
    </Answered>
  );
}
