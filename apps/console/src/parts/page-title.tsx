import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";

interface PageTitleProps {
  title: string;
  about?: ComponentChildren;
  /** Controls, beside the title. */
  children?: ComponentChildren;
}

/** Names the page, in the browser's tab too. */
export function PageTitle({ title, about, children }: PageTitleProps): JSX.Element {
  useEffect(() => {
    document.title = `${title} · Ebbline`;
  }, [title]);
  return (
    <header class="page-title">
      <div>
        <h1>{title}</h1>
        {about && <div class="quiet">{about}</div>}
      </div>
      {children && <div class="controls">{children}</div>}
    </header>
  );
}

export function Brand(): JSX.Element {
  return (
    <a class="brand" href="#/">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M2 19h4V4c2 10 6.5 14.5 16 15" />
      </svg>
      Ebbline
    </a>
  );
}
