// What a handout and a worksheet say.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Frame, Scene, WorksheetContents } from "../core/types.ts";
import { algo, type Drawn, Picture, PRINT, prose, t } from "../kit.ts";
import { Check } from "../parts/controls.tsx";
import { Preview, type Sheet } from "./paper.tsx";

/** Each sign on a board of one square, by the field of a scene that draws it. */
const SIGNS: [field: keyof Drawn, says: string, scene: Drawn][] = [
  ["queens", "export.sign_queen", { queens: [[1, 1]] }],
  ["marks", "export.sign_marks", { marks: "1" }],
  ["cleared", "export.sign_cleared", { cleared: "1" }],
  ["tried", "export.sign_tried", { tried: "1" }],
  ["ghost", "export.sign_ghost", { ghost: [1, 1] }],
];

/** Explains the signs that these scenes use. */
function Legend({ scenes }: { scenes: Scene[] }): JSX.Element {
  const used = SIGNS.filter(([field]) => scenes.some((scene) => scene[field]));
  return (
    <>
      <p>{t(algo.value.by_rows ? "export.array_by_rows" : "export.array")}</p>
      <ul class="signs">
        {used.map(([field, says, scene]) => (
          <li key={field}>
            <svg viewBox="0 0 1 1" aria-hidden="true">
              <Picture n={1} scene={scene} palette={PRINT} />
            </svg>
            {t(says)}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Handout({ frames }: { frames: Frame[] }): JSX.Element {
  const walkthrough: Sheet = {
    title: "export.walkthrough",
    preface: <Legend scenes={frames.map(({ scene }) => scene)} />,
    figures: frames.map(({ step, scene }) => ({
      scene,
      caption: (
        <>
          <b>{step}.</b> {prose(scene.say)}
        </>
      ),
    })),
  };
  return <Preview sheets={[walkthrough]} />;
}

export function Worksheet({ rules, start, answers }: WorksheetContents): JSX.Element {
  const withKey = useSignal(true);
  const filled = (scene: Scene) => ({ scene, caption: prose(scene.say) });
  const blank = ({ say }: Scene) => filled({ say });
  const questions: Sheet = {
    title: "export.worksheet_title",
    preface: (
      <>
        <p class="name">{t("export.name")}</p>
        <p>
          <b>{t(start ? "export.task_from" : "export.task")}</b> {rules.map(prose).join(" ")}
        </p>
        <Legend scenes={answers} />
      </>
    ),
    figures: [...start ? [filled(start)] : [], ...answers.map(blank)],
  };
  const key: Sheet = {
    title: "export.key",
    preface: <p>{t("export.key_note")}</p>,
    figures: answers.map(filled),
  };
  return (
    <Preview sheets={withKey.value ? [questions, key] : [questions]}>
      <Check
        says="export.with_key"
        checked={withKey.value}
        onChange={(now) => withKey.value = now}
      />
    </Preview>
  );
}
