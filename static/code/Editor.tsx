import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Lines, counted from 1. */
export interface Lit {
  /** Those that ran since the step before. */
  ran: number[];
  /** The last of them. */
  now?: number;
  wrong?: number;
  /** Those that have a part in the wrong move. */
  suspects: number[];
}

interface Props {
  text: string;
  /** Null leaves the lines as they are, to move with the edits. */
  lit: Lit | null;
  label: string;
  hint: string;
  onEdit(text: string): void;
  onRun(): void;
}

const light = StateEffect.define<Lit>();

const litLines = StateField.define({
  create: () => Decoration.none,
  update(lines, { changes, effects, state, docChanged }) {
    const lit = effects.findLast((effect) => effect.is(light));
    if (lit) return decorated(state, lit.value);
    // The wrong line stays marked while it is being mended.
    return docChanged
      ? lines.map(changes).update({ filter: (_, __, { spec }) => spec.lasts })
      : lines;
  },
  provide: (field) => EditorView.decorations.from(field),
});

function decorated({ doc }: EditorState, { ran, now, wrong, suspects }: Lit) {
  const marked = (lines: (number | undefined)[], spec: Parameters<typeof Decoration.line>[0]) =>
    lines.flatMap((line) =>
      line && line <= doc.lines
        ? Decoration.line({ ...spec, attributes: { ...spec.attributes, "data-line": `${line}` } })
          .range(doc.line(line).from)
        : []
    );
  return Decoration.set([
    ...marked(ran, { attributes: { "data-ran": "" } }),
    ...marked([now], { class: "now" }),
    ...marked(suspects, { class: "suspect", lasts: true }),
    ...marked([wrong], { class: "wrong", lasts: true }),
  ], true);
}

const colours = syntaxHighlighting(HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--accent)", fontWeight: "700" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.number, color: "var(--warm)" },
]));

const worded = new Compartment();

function wording({ label, hint }: Props) {
  const attributes = { "aria-label": label, "aria-describedby": "editor-keys", tabindex: "0" };
  return [placeholder(hint), EditorView.contentAttributes.of(attributes)];
}

/** Each program gets a state of its own, so that Undo never brings back another. */
function stateOf(props: { current: Props }): EditorState {
  // Tab indents, except straight after Escape or after the Tab that brought the focus here.
  const passThrough = EditorView.domEventHandlers({
    focus: (_, view) => view.setTabFocusMode(true),
    click: (_, view) => view.setTabFocusMode(false),
    keydown(event, view) {
      if (!["Tab", "Shift"].includes(event.key)) view.setTabFocusMode(event.key === "Escape");
    },
  });
  const run = { key: "Mod-Enter", run: () => (props.current.onRun(), true) };
  return EditorState.create({
    doc: props.current.text,
    extensions: [
      pythonLanguage,
      colours,
      indentUnit.of("    "),
      indentOnInput(),
      lineNumbers(),
      highlightSpecialChars(),
      EditorView.lineWrapping,
      history(),
      passThrough,
      keymap.of([run, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      litLines,
      worded.of(wording(props.current)),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) props.current.onEdit(state.doc.toString());
      }),
    ],
  });
}

export function Editor(props: Props): JSX.Element {
  const { text, lit, label, hint } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null!);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    view.current = new EditorView({ parent: parent.current!, state: stateOf(latest) });
    return () => view.current.destroy();
  }, []);
  useLayoutEffect(() => {
    if (text !== view.current.state.doc.toString()) view.current.setState(stateOf(latest));
  }, [text]);
  useLayoutEffect(() => {
    view.current.dispatch({ effects: worded.reconfigure(wording(props)) });
  }, [label, hint]);
  useLayoutEffect(() => {
    if (!lit) return;
    view.current.dispatch({ effects: light.of(lit) });
    reveal(view.current, lit.now ?? lit.wrong);
  }, [JSON.stringify(lit)]);

  return <div id="editor" class="editor" ref={parent} />;
}

/** Scrolls the editor alone. On a phone, CodeMirror's own way would pull the board out of sight. */
function reveal(view: EditorView, line?: number): void {
  if (!line || line > view.state.doc.lines) return;
  const { top, bottom } = view.lineBlockAt(view.state.doc.line(line).from);
  const box = view.scrollDOM;
  if (top < box.scrollTop || bottom + view.defaultLineHeight > box.scrollTop + box.clientHeight) {
    box.scrollTop = top - box.clientHeight / 2;
  }
}
