import { signal } from "@preact/signals";

export type Params = Record<string, string | undefined>;

export interface Route {
  view: string;
  params: Params;
}

// Routes live in the fragment: it works under any proxy path and in a file, and ids stay out of access logs.
function current(): Route {
  const [, view, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) as RegExpExecArray;
  return { view, params: Object.fromEntries(new URLSearchParams(query)) };
}

export const route = signal(current());
addEventListener("hashchange", () => {
  route.value = current();
});

export function href(view: string, params: Params = {}): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `#/${view}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}

export function go(view: string, params?: Params): void {
  location.hash = href(view, params);
  route.value = current();
}

/** Changes some of the view's parameters, with no new entry in the browser's history. */
export function adjust(params: Params): void {
  history.replaceState(null, "", href(route.value.view, { ...route.value.params, ...params }));
  route.value = current();
}

/** The item that a parameter names, or else the first: a link may be older than the model. */
export function chosen<Item extends { name: string }>(items: Item[], name: string | undefined): Item {
  return items.find((item) => item.name === name) ?? items[0];
}
