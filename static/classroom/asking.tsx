import { signal } from "@preact/signals";
import type { Question, Truth } from "../core/types.ts";
import { ask, player, search, takeover, unlessLeft } from "../kit.ts";
import { withHow } from "../parts/Question.tsx";
import { AskedQuestion } from "./AskedQuestion.tsx";
import { askClass, teaching } from "./teacher.tsx";

export function askNow(): Promise<void> {
  const shown = player.frame.peek();
  if (!shown) return Promise.resolve();
  player.jump("steps", shown.step); // and not one that is still on its way
  return teaching.peek() ? askClass() : showOfHands();
}

async function showOfHands(kind?: Question["kind"]): Promise<void> {
  const about = { ...search.peek(), step: player.frame.peek()?.step ?? 0, kind };
  const { question, frame } = await unlessLeft(ask("question", about));
  const reveal = signal<{ truth: Truth } | null>(null);
  takeover.value = () => (
    <AskedQuestion
      question={withHow(question, `ask.${question.kind}_hands`)}
      frame={frame}
      reveal={reveal.value}
      onReveal={async () => reveal.value = await ask("reveal", about)}
      onClose={() => Promise.resolve(takeover.value = null)}
      onAsk={showOfHands}
    />
  );
}
