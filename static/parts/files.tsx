// The two ways in which a user gives the page files.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { complain, dialog } from "../kit.ts";
import { Button } from "./controls.tsx";

type OnFiles = (files: File[]) => Promise<unknown>;

interface Props {
  id: string;
  says: string;
  multiple?: boolean;
  accept?: string;
  onFiles: OnFiles;
}

export function FileButton({ says, onFiles, ...rest }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const picked = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    if (currentTarget.files!.length) onFiles([...currentTarget.files!]).catch(complain);
    currentTarget.value = ""; // so that the same file, saved again, can be opened again
  };
  return (
    <>
      <Button says={says} does={() => input.current!.click()} />
      <input ref={input} type="file" hidden onChange={picked} {...rest} />
    </>
  );
}

/** Takes files dropped anywhere on the page, and tells whether any are being held over it. */
export function useDroppedFiles(onFiles: OnFiles, isInDialog = false): boolean {
  const held = useSignal(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const name of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(name, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        // Or the browser would open the file in place of the page, and the editor would insert it.
        event.preventDefault();
        if (dialog.peek() && !isInDialog) return; // the dialog may take files of its own
        event.stopPropagation();
        held.value = name === "dragover";
        if (name === "drop") onFiles([...event.dataTransfer.files]).catch(complain);
      }, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return held.value;
}
