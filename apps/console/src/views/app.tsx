import type { Outline } from "@ebbline/client";
import type { ComponentType, JSX } from "preact";
import { isPaused, needsToken, setClock, setToken, token } from "../live/session.ts";
import { Answered } from "../live/states.tsx";
import { useLive } from "../live/use-live.ts";
import { Main } from "../navigation/main.tsx";
import { href, route } from "../navigation/route.ts";
import { Brand, PageTitle } from "../parts/page-title.tsx";
import { EntityView } from "./entity/entity.tsx";
import { LinksView } from "./links.tsx";
import { ModelView } from "./model/model.tsx";
import { Overview } from "./overview/overview.tsx";
import { SearchBox, SearchView } from "./search.tsx";
import { SignIn } from "./sign-in.tsx";
import { WhyView } from "./why/why.tsx";

const VIEWS = new Map<string, ComponentType<{ outline: Outline }>>([
  ["", Overview],
  ["entities", SearchView],
  ["entity", EntityView],
  ["why", WhyView],
  ["links", LinksView],
  ["model", ModelView],
]);
const TABS = Object.entries({ "": "Overview", why: "Why", links: "Links", model: "Model" });
/** A service that takes longer than this over its cheapest call is as good as away. */
const PATIENCE_MS = 10_000;

export function App({ isGenerated }: { isGenerated: boolean }): JSX.Element {
  // The outline is also the heartbeat: it tells of the connection, the token, the clock and a changed model.
  const live = useLive(async (client, signal) => {
    const outline = await client.outline({ signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]) });
    setClock(Date.parse(outline.now));
    return outline;
  }, []);
  const { answer, error } = live;
  if (needsToken(error)) return <SignIn />;
  const { view } = route.value;
  const View = VIEWS.get(view) ?? NotFound;
  return (
    <>
      <header class="top">
        <Brand />
        <nav aria-label="Views">
          {TABS.map(([name, text]) => (
            <a key={name} href={href(name)} aria-current={name === view && "page"}>
              {text}
            </a>
          ))}
        </nav>
        <SearchBox />
        <div class="session">
          <Connection isAway={error !== undefined} />
          {token.value !== undefined && (
            <button type="button" class="plain" onClick={() => setToken(undefined)}>
              Sign out
            </button>
          )}
        </div>
      </header>
      <Main>
        <div role="status">
          {error && answer && (
            <p class="banner alarm">The service is not answering, so what you see may be out of date. Trying again…</p>
          )}
        </div>
        {isGenerated && <p class="banner">This is a demo. Every service, change and incident in it is generated.</p>}
        <Answered live={live}>{(outline) => <View outline={outline} />}</Answered>
      </Main>
    </>
  );
}

function Connection({ isAway }: { isAway: boolean }): JSX.Element {
  const state = isPaused.value ? "Paused" : isAway ? "Reconnecting" : "Live";
  return (
    <button
      type="button"
      class={`connection ${state.toLowerCase()}`}
      title={isPaused.value ? "Resume updates" : "Pause updates"}
      onClick={() => {
        isPaused.value = !isPaused.value;
      }}
    >
      {state}
    </button>
  );
}

function NotFound(): JSX.Element {
  return <PageTitle title="There is no such page" about={<a href={href("")}>Go to the overview</a>} />;
}
