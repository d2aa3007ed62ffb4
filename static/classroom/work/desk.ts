// A student at work for a class, in a lesson or at home: who they are, and what they have done.

import { computed, effect, signal } from "@preact/signals";
import type { Task } from "../../core/types.ts";
import { online, onSite, shown } from "../../kit.ts";
import { exerciseTask, PROGRAM, quizTask, taskNamed } from "../tasks.ts";
import { Ledger } from "./ledger.ts";
import { type Letter, Outbox } from "./outbox.ts";
import { isSeated, member, ownMember, seat, studentName } from "./people.ts";

export const desk = signal<Desk | null>(null);

const practiceOnScreen = computed(() => {
  if (shown.view.value !== "try" || shown.mode.value === "free") return [];
  const n = shown.n.value;
  return [shown.mode.value === "quiz" ? quizTask(n, shown.quiz.value) : exerciseTask(n)];
});

export class Desk {
  readonly ledger;
  readonly outbox;
  /** Whether the student has said, in this tab and for this class, who they are. */
  readonly isNamed;
  readonly isChanging = signal(false);
  /** Whether they have been in this class with no name since the page loaded. */
  workedUnnamed = false;
  readonly #member = ownMember();

  /** `homework` is null in a lesson, where whatever the student practises counts. */
  constructor(
    readonly code: string,
    readonly homework: Task[] | null,
    readonly needsName: () => boolean,
  ) {
    this.ledger = new Ledger(code);
    this.isNamed = signal(isSeated(code) && !!studentName.peek());
    this.outbox = new Outbox(
      () => this.#letters(),
      (student) => this.#isWorking && this.ledger.nameRow(student),
    );
  }

  get mustSayWho(): boolean {
    return this.isChanging.value || (this.needsName() && !this.isNamed.value);
  }

  get hasUnsentWork(): boolean {
    return this.outbox.unsent.value.some(({ work }) => work);
  }

  get isHeldUp(): boolean {
    return this.hasUnsentWork && !onSite && (!online.value || !!this.outbox.problem.value);
  }

  /** Whether the screen has work to do that the homework does not take, such as another N. */
  get isOffTask(): boolean {
    const view = shown.view.value;
    if (!this.homework || (view !== "try" && view !== "code")) return false;
    const [task] = view === "code" ? [PROGRAM] : practiceOnScreen.value;
    return !this.homework.some(({ name }) => name === task?.name);
  }

  /** Where the editor's draft is, as the key of a few words. Only the server's word makes it handed in. */
  get programState(): string {
    if (!this.ledger.latest(PROGRAM)) return "work.not_handed";
    if (!this.ledger.holdsDraft) return "work.changed";
    if (onSite) return "work.in_file";
    if (!this.outbox.unsent.value.some(({ work }) => work?.program)) return "work.handed";
    return this.isHeldUp ? "work.not_sent" : "work.sending";
  }

  get tasks(): Task[] {
    if (this.homework) return this.homework;
    const names = [...this.ledger.work.map(({ task }) => task), PROGRAM.name];
    return [...new Set(names)].sort().map(taskNamed);
  }

  /** Gives what to undo when the student leaves. */
  start(): (() => void)[] {
    desk.value = this;
    const begun = computed(() => this.tasks.map(({ name }) => name).join(" "));
    const watched = () =>
      !this.#isWorking
        ? []
        : this.homework ?? [...begun.value.split(" ").map(taskNamed), ...practiceOnScreen.value];
    return [
      this.ledger.watch(watched, () => this.isNamed.value),
      onSite ? () => {} : this.outbox.start(),
      // Another tab has given the computer to the next student.
      member.subscribe((now) => now !== this.#member && location.reload()),
      effect(() => void (this.workedUnnamed ||= !this.mustSayWho && !this.isNamed.value)),
      () => desk.value = null,
      () => seat(null),
    ];
  }

  /** The present student goes on, under this name if they give one. */
  confirm(name: string): void {
    if (name) {
      studentName.value = name;
      seat(this.code);
    }
    this.isNamed.value = !!name;
    this.isChanging.value = false;
  }

  askWho(): void {
    seat(null);
    this.workedUnnamed = false;
    this.isChanging.value = true;
  }

  get #isWorking(): boolean {
    return member.value === this.#member && (this.isNamed.value || !this.needsName());
  }

  #letters(): Letter[] {
    if (!this.#isWorking) return [];
    const { code, homework } = this;
    const name = this.isNamed.value ? studentName.value : "";
    const from = { code, member: this.#member, name, homework: !!homework };
    const isWanted = (task: string) => homework?.some((each) => each.name === task) ?? true;
    const work = this.ledger.work.filter(({ task }) => isWanted(task));
    return [from, ...work.map((piece) => ({ ...from, work: piece }))];
  }
}
