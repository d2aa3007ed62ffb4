// The text in the editor: the student's draft, or a guest from an example, a link or a class's
// files. A guest becomes the draft only by being edited, and the draft before it is then kept.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Answers, Say } from "../core/types.ts";
import { ask, complain, display, programFragment, shown, t, toast, warn } from "../kit.ts";
import { stored } from "../parts/stored.ts";
import { fromFragment, holdsProgram, toFragment } from "./fragment.ts";

/** Bytes or characters. The page reads no more of a file or a link; the judge has its own limit. */
export const LONGEST = 200_000;
const KEPT_DRAFTS = 20;

export const draft = stored("draft", "");
/** The newest first. */
export const earlierDrafts = stored<string[]>("earlier_drafts", []);
export const guest = signal<{ from: Say; text: string } | null>(null);
export const text = computed(() => guest.value?.text ?? draft.value);
/** Counts the programs that have been put in the editor. An edit is no new program. */
export const opened = signal(0);

export const examples = signal<Answers["examples"]["examples"]>([]);
const examplesLoaded = ask("examples", {}).then((all) => examples.value = all.examples);
examplesLoaded.catch(complain);
/** The example in the editor, if it is not about queens and so has no board and needs no verdict. */
export const otherProblem = computed(() =>
  examples.value.find(({ group, source }) => group === "other" && source === text.value)
);

/** Resolves once the program that the address names is in the editor. */
export let arrival: Promise<void> = Promise.resolve();

function leaveAddress(): void {
  display.act(() => ({ example: null, fragment: "" }));
}

/** Shows a guest, or with null the draft. */
export function show(program: typeof guest.value): void {
  batch(() => {
    leaveAddress();
    put(program);
  });
}

function put(program: typeof guest.value): void {
  guest.value = program;
  opened.value = opened.peek() + 1;
}

export function edit(edited: string): void {
  if (guest.peek()) replaceDraft(edited);
  else draft.value = edited;
}

export function replaceDraft(program: string): void {
  const old = draft.peek();
  batch(() => {
    if (old.trim() && old !== program) {
      const others = earlierDrafts.peek().filter((each) => each !== old);
      earlierDrafts.value = [old, ...others].slice(0, KEPT_DRAFTS);
      toast.value = () => t("code.draft_kept");
    }
    draft.value = program;
    guest.value = null;
    leaveAddress();
  });
}

async function named(example: string | null, fragment: string): Promise<typeof guest.value> {
  if (holdsProgram(fragment)) {
    const text = await fromFragment(fragment, LONGEST).catch(() => warn("code.link_damaged"));
    if (text === undefined || text === draft.peek()) return null;
    return { from: { keys: ["code.from_link"], values: {} }, text };
  }
  const found = (await examplesLoaded).find(({ name }) => name === example);
  if (!found) return warn("code.no_example", { name: example }), null;
  return { from: { keys: [`example.${found.name}`], values: {} }, text: found.source };
}

const address = computed(() =>
  holdsProgram(shown.fragment.value) ? shown.fragment.value : shown.example.value
);

effect(() => {
  const wanted = address.value;
  if (!wanted) return void (arrival = Promise.resolve());
  untracked(() => {
    put({ from: { keys: ["page.waiting"], values: {} }, text: "" });
    arrival = named(shown.example.value, shown.fragment.value).then((program) => {
      if (address.peek() === wanted) batch(() => (program ? put : show)(program));
    }, complain);
  });
});

// Made ahead, as Copy link must have it within the click.
effect(() => {
  const program = shown.example.value ? "" : text.value;
  if (!program) programFragment.value = "";
  else {
    toFragment(program).then((fragment) => {
      if (text.peek() === program && !shown.example.peek()) programFragment.value = fragment;
    });
  }
});
