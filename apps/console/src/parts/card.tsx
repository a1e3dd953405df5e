import type { ComponentChildren, JSX } from "preact";

interface CardProps {
  title: ComponentChildren;
  /** A line under the title. */
  about?: ComponentChildren;
  controls?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, about, controls, children }: CardProps): JSX.Element {
  return (
    <section class="card">
      <header>
        <div>
          <h2>{title}</h2>
          {about && <p class="quiet">{about}</p>}
        </div>
        {controls && <div class="controls">{controls}</div>}
      </header>
      {children}
    </section>
  );
}

export function Empty({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="empty">{children}</p>;
}

export function Notes({ notes = [] }: { notes?: string[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  return (
    <ul class="notes">
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}
