import type { JSX } from "preact";
import { onSite, opener, role, t, theme, togglePresenting } from "../kit.ts";
import { Button } from "../parts/controls.tsx";
import { closeDialog, Dialog } from "../parts/Dialog.tsx";

const KEYS = {
  forward: "→  PageDown",
  back: "←  PageUp",
  play: "Space",
  ends: "Home  End",
  skip: "P  B  D  S",
  jump: "J",
  ask: "Q",
  close: "Esc",
  present: "F",
  help: "?",
};

const openJoin = opener(() => import("../classroom/JoinDialog.tsx"));
const openStored = opener(() => import("../classroom/StoredClasses.tsx"));

export default function Options(): JSX.Element {
  const present = () => {
    closeDialog();
    togglePresenting();
  };
  return (
    <Dialog title={t("page.options")}>
      <div class="row">
        <Button says="options.present" does={present} />
        {!onSite && !role.value && <Button says="class.join_title" does={openJoin} />}
        {!onSite && <Button says="class.stored" does={openStored} />}
      </div>
      <div class="row" role="group" aria-label={t("options.theme")}>
        {t("options.theme")}
        {["system", "light", "dark"].map((name) => (
          <Button
            key={name}
            says={`options.${name}`}
            pressed={theme.value === name}
            does={() => theme.value = name}
          />
        ))}
      </div>
      <h3>{t("options.keys")}</h3>
      <dl class="keys">
        {Object.entries(KEYS).map(([name, keys]) => [
          <dt key={keys}>{keys.split("  ").map((key) => <kbd key={key}>{key}</kbd>)}</dt>,
          <dd key={name}>{t(`options.key_${name}`)}</dd>,
        ])}
      </dl>
      <p class="aside">{t("options.key_board")}</p>
    </Dialog>
  );
}
