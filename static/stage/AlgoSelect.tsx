import type { JSX } from "preact";
import { t } from "../core/words.ts";
import { algos } from "../screen/current.ts";

interface Props {
  label: string;
  value: string;
  disabled?: boolean;
  onChoose(name: string): void;
}

export function AlgoSelect({ label, value, disabled, onChoose }: Props): JSX.Element {
  const groups = new Set(Object.values(algos).map(({ group }) => group));
  return (
    <select
      aria-label={label}
      value={value}
      disabled={disabled}
      onChange={({ currentTarget }) => {
        const name = currentTarget.value;
        currentTarget.value = value; // it shows the choice only once that is accepted
        onChoose(name);
      }}
    >
      {[...groups].map((group) => (
        <optgroup key={group} label={t(`page.group_${group}`)}>
          {Object.keys(algos).filter((name) => algos[name].group === group).map((name) => (
            <option key={name} value={name}>{t(`algo.${name}`)}</option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
