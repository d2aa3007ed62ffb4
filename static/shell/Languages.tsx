import type { JSX } from "preact";
import { boot } from "../core/boot.ts";
import { chosenLang } from "../core/state.ts";
import { lang, loadWords } from "../core/words.ts";

export function Languages(): JSX.Element {
  const choose = (code: string) => loadWords(code).then(() => lang.value = chosenLang.value = code);
  const others = Object.entries(boot.languages).filter(([code]) => code !== lang.value);
  // Keyed by position, so that the button keeps the focus when its language changes.
  return (
    <>
      {others.map(([code, name], index) => (
        <button
          key={index}
          type="button"
          lang={code}
          onClick={() => choose(code)}
        >
          {name}
        </button>
      ))}
    </>
  );
}
