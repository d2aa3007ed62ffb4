import { signal } from "@preact/signals";
import { ask, type Frame, player, search, takeover } from "../core.ts";
import { type Question, type Truth, withHow } from "../parts/Question.tsx";
import { AskedQuestion } from "./AskedQuestion.tsx";
import { askClass, teaching } from "./teacher.tsx";

export function askNow(): Promise<void> {
  const shown = player.frame.peek();
  if (!shown) return Promise.resolve();
  player.jump("steps", shown.step); // and not one that is still on its way
  return teaching.peek() ? askClass() : showOfHands();
}

async function showOfHands(kind?: string): Promise<void> {
  const about = { ...search.peek(), step: player.frame.peek()?.step ?? 0, kind };
  const { question, frame } = await ask<{ question: Question; frame: Frame }>("question", about);
  const reveal = signal<{ truth: Truth } | null>(null);
  takeover.value = () => (
    <AskedQuestion
      question={withHow(question, "ask.hands")}
      frame={frame}
      reveal={reveal.value}
      onReveal={async () => reveal.value = await ask("reveal", about)}
      onClose={() => Promise.resolve(takeover.value = null)}
      onAskMove={() => showOfHands("move")}
    />
  );
}
