import type { JSX } from "preact";

const MOST_BUTTONS = 4;
const MOST_BUTTON_TEXT = 36;

interface ChoiceProps {
  label: string;
  options: { value: string; text?: string }[];
  value: string;
  onChange(value: string): void;
}

/** One of several: buttons if they fit in a row, else a menu, and nothing if there is no choice. */
export function Choice(props: ChoiceProps): JSX.Element | null {
  const { label, options, value, onChange } = props;
  if (options.length < 2) return null;
  const texts = options.map((option) => option.text ?? option.value);
  if (options.length > MOST_BUTTONS || texts.join("").length > MOST_BUTTON_TEXT) return <Menu {...props} />;
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map((option, at) => (
        <button
          type="button"
          key={option.value}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {texts[at]}
        </button>
      ))}
    </fieldset>
  );
}

export function Menu({ label, options, value, onChange }: ChoiceProps): JSX.Element {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.text ?? option.value}
        </option>
      ))}
    </select>
  );
}

export function byName(items: { name: string }[]): ChoiceProps["options"] {
  return items.map(({ name }) => ({ value: name }));
}
