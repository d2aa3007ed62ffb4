import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { complain, t } from "../kit.ts";

/** A panel's title, which opens a list of what the panel can do, by the keys of their labels. */
export function Menu(
  { title, items }: { title: string; items: Record<string, (() => unknown) | false> },
): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = () => {
    menu.current!.open = false;
    menu.current!.querySelector("summary")!.focus();
  };
  const choose = (event: MouseEvent, does: () => unknown) => {
    close();
    // After a click, Space should play or pause and not open this again.
    if (event.detail) (document.activeElement as HTMLElement).blur();
    Promise.resolve(does()).catch(complain);
  };
  const press = (event: KeyboardEvent) => {
    if (event.key === " ") event.stopPropagation();
    if (event.key !== "Escape" || !menu.current!.open) return;
    event.preventDefault();
    close();
  };
  // The focus also leaves as the menu is removed, when the ref has been emptied.
  const leave = ({ relatedTarget }: FocusEvent) => {
    if (menu.current && !menu.current.contains(relatedTarget as Node)) menu.current.open = false;
  };
  return (
    <details ref={menu} onKeyDown={press} onFocusOut={leave}>
      <summary>{title}</summary>
      {/* Safari gives a clicked button no focus, and the list would close before the click. */}
      <div onMouseDown={(event) => event.preventDefault()}>
        {Object.entries(items).map(([says, does]) =>
          does && (
            <button key={says} type="button" onClick={(event) => choose(event, does)}>
              {t(says)}
            </button>
          )
        )}
      </div>
    </details>
  );
}
