import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { ask, complain, t, unlessLeft } from "../kit.ts";
import { settle, settling, useOneAtATime } from "./presses.ts";

interface ButtonProps {
  /** The key of its label. */
  says: string;
  /** A failure is shown to the user. While a promise is pending, the button takes no press. */
  does(): unknown;
  primary?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  /** For one that moves the screen on or saves a file: no button takes the second of two taps. */
  once?: boolean;
}

export function Button({ says, does, primary, disabled, pressed, once }: ButtonProps): JSX.Element {
  const [run, busy] = useOneAtATime();
  const press = () => {
    if (settling.peek()) return;
    if (once) settle();
    run(does);
  };
  // While it waits it is not `disabled`, which would take the focus from it.
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      disabled={disabled}
      aria-disabled={busy || settling.value || undefined}
      aria-busy={busy || undefined}
      aria-pressed={pressed}
      onClick={press}
    >
      {t(says)}
    </button>
  );
}

/** A button that asks again, under the key `${says}_sure`. A double click does not answer. */
export function Confirm(
  { says, does }: { says: string; does(): Promise<unknown> | void },
): JSX.Element {
  const asking = useSignal(false);
  const press = ({ detail }: MouseEvent) => {
    if (asking.value && detail < 2) does()?.catch(complain);
    asking.value = true;
  };
  return (
    <button
      type="button"
      class={asking.value ? "primary" : undefined}
      onClick={press}
      onBlur={() => asking.value = false}
    >
      {t(asking.value ? `${says}_sure` : says)}
    </button>
  );
}

export function Check(
  { says, checked, onChange }: { says: string; checked: boolean; onChange(now: boolean): void },
): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />{" "}
      {t(says)}
    </label>
  );
}

interface FieldProps {
  says: string;
  text: Signal<string>;
  size?: number;
  numeric?: boolean;
  placeholder?: string;
  autofocus?: boolean;
  maxLength?: number;
}

export function Field({ says, text, numeric, size = 8, ...rest }: FieldProps): JSX.Element {
  return (
    <label class="field">
      {t(says)}
      <input
        type="text"
        inputMode={numeric ? "numeric" : undefined}
        autocomplete="off"
        spellcheck={false}
        size={size}
        value={text.value}
        onInput={(event) => text.value = event.currentTarget.value}
        {...rest}
      />
    </label>
  );
}

/** A field that keeps the lines of what is pasted. Enter sends its form, and Shift+Enter does not. */
export function LinesField(
  { says, text, placeholder }: Pick<FieldProps, "says" | "text" | "placeholder">,
): JSX.Element {
  const send = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    (event.target as HTMLTextAreaElement).form!.requestSubmit();
  };
  return (
    <label class="field">
      {t(says)}
      <textarea
        autocomplete="off"
        spellcheck={false}
        aria-label={t(says)}
        rows={Math.min(4, text.value.split("\n").length)}
        placeholder={placeholder}
        value={text.value}
        onInput={(event) => text.value = event.currentTarget.value}
        onKeyDown={send}
      />
    </label>
  );
}

/** Fields with a button, which Enter presses too. */
export function Form(
  { says, does, children }: { says: string; does(): Promise<unknown>; children: ComponentChildren },
): JSX.Element {
  const [run, busy] = useOneAtATime();
  const submit = (event: Event) => {
    event.preventDefault();
    run(does);
  };
  return (
    <form class="row" onSubmit={submit}>
      {children}
      <button type="submit" aria-disabled={busy || undefined} aria-busy={busy || undefined}>
        {t(says)}
      </button>
    </form>
  );
}

/** The server reads typed numbers, as it does those of links. */
export async function readNumber(text: string): Promise<number> {
  return (await unlessLeft(ask("number", { text }))).number;
}

/** A link that acts in the page, unless it is opened in a new tab. */
export function inPage(action: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    action();
  };
}
