import type { ComponentChildren, JSX } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { route } from "./route.ts";

/** The page's content. A new view starts at its top, for the keyboard as for the eye, as a new page would. */
export function Main({ children }: { children: ComponentChildren }): JSX.Element {
  const main = useRef<HTMLElement>(null);
  const isFirst = useRef(true);
  // A view that cannot be drawn must not take the way to the others with it.
  const [fault, clearFault] = useErrorBoundary((error) => reportError(error));
  useEffect(() => {
    if (fault) clearFault();
  }, [route.value]);
  useEffect(() => {
    const isTyping = document.activeElement instanceof HTMLInputElement && route.value.view === "entities";
    if (!isFirst.current && !isTyping) {
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    isFirst.current = false;
  }, [route.value.view]);
  return (
    <main ref={main} tabIndex={-1}>
      {fault ? (
        <p class="failure" role="alert">
          This view could not be drawn: {String(fault)}
        </p>
      ) : (
        children
      )}
    </main>
  );
}
