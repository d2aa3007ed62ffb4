import type { JSX } from "preact";
import { boot } from "../core/boot.ts";
import { lang, loadWords } from "../core/words.ts";
import { chooseLanguage } from "../screen/actions.ts";
import { display } from "../screen/current.ts";

export function Languages(): JSX.Element {
  const choose = async (code: string) => {
    await loadWords(code);
    lang.value = code;
    display.act(chooseLanguage(code));
  };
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
