// Made from the Python types by `python -m app.web.page_types`. Do not edit.
// deno-fmt-ignore-file

export interface Answers {
  "cancel": Record<string, never>;
  "check": GradedAttempt;
  "class:answer": StoredAnswer;
  "class:ask": Changed;
  "class:cell": Opened;
  "class:close": Changed;
  "class:collect": Collected;
  "class:create": Created;
  "class:delete": Record<string, never>;
  "class:end": Changed;
  "class:grades": ResultsFile;
  "class:grid": Grid;
  "class:join": Welcome;
  "class:leave": Record<string, never>;
  "class:project": Record<string, never>;
  "class:results": ResultsFile;
  "class:reveal": Changed;
  "class:set": Changed;
  "class:setup": SetUp;
  "class:summary": ClassSummary;
  "class:verdict": Record<string, never>;
  "class:work": Received;
  "complete": Advice;
  "examples": Examples;
  "families": Families;
  "file": ExportedFile;
  "images": Images;
  "inspect": Inspected;
  "kinds": Kinds;
  "lines": LineStates;
  "link": SiteOpened;
  "listing": Listings;
  "locate": Located;
  "measure": Measure;
  "number": ReadNumber;
  "output": JudgedOutput;
  "overview": Overview;
  "program_next": Turn;
  "program_output": PrintedText;
  "program_piece": NewOutput;
  "program_read": Report;
  "program_start": Turn;
  "qr": QrImage;
  "question": Posed;
  "quiz": QuizQuestions;
  "reach": Reach;
  "reach:open": Reach;
  "read": TypedQueens;
  "reveal": Graded;
  "review": Review;
  "seek": Sought;
  "site_address": SiteAddress;
  "slice": Slice;
  "solutions": Page;
  "spreadsheet": Csv;
  "steps": Batch;
  "subtree": SubtreeEnd;
  "tree": Tree;
  "worksheet": WorksheetContents;
}

export interface Events {
  "class:projected": CellName;
  "class:roll": Roll;
  "class:state": ClassState;
  "progress": Progress;
}

export interface Bodies {
  "cancel": { lane?: string | null; };
  "check": { lane?: string | null; n: number; step: number; squares: [number, number][]; };
  "class:answer": { lane?: string | null; code: string; member: string; question: number; squares: [number, number][] | null; name?: string | null; };
  "class:ask": { lane?: string | null; code: string; key?: string; kind?: "attacker" | "call" | "cross" | "move" | null; };
  "class:cell": { lane?: string | null; code: string; key?: string; cell: CellName; };
  "class:close": { lane?: string | null; code: string; key?: string; };
  "class:collect": { lane?: string | null; code: string; key?: string; files: string[]; any_class?: boolean; };
  "class:create": { lane?: string | null; view?: "code" | "compare" | "solutions" | "try" | "watch"; n: number; algo: string; step?: number; playing?: boolean; speed?: number; seed?: number | null; given?: [number, number][]; mode?: "be" | "free" | "quiz"; quiz?: number; rival?: string | null; work?: number; solution?: number; grouped?: boolean; recall?: boolean; attempt?: string | null; };
  "class:delete": { lane?: string | null; code: string; key?: string; };
  "class:end": { lane?: string | null; code: string; key?: string; };
  "class:grades": { lane?: string | null; code: string; key?: string; lang?: string; zone?: string; offset?: number; };
  "class:grid": { lane?: string | null; code: string; key?: string; since?: string | null; };
  "class:join": { lane?: string | null; code: string; member?: string | null; key?: string | null; };
  "class:leave": { lane?: string | null; };
  "class:project": { lane?: string | null; code: string; key?: string; cell: CellName; };
  "class:results": { lane?: string | null; code: string; key?: string; lang?: string; };
  "class:reveal": { lane?: string | null; code: string; key?: string; };
  "class:set": { lane?: string | null; view?: "code" | "compare" | "solutions" | "try" | "watch"; n?: number; algo?: string; step?: number; playing?: boolean; speed?: number; seed?: number | null; given?: [number, number][]; mode?: "be" | "free" | "quiz"; quiz?: number; rival?: string | null; work?: number; solution?: number; grouped?: boolean; recall?: boolean; code: string; key?: string; };
  "class:setup": { lane?: string | null; code: string; key?: string; names?: boolean | null; homework?: string[]; collecting?: boolean | null; };
  "class:summary": { lane?: string | null; code: string; key?: string; };
  "class:verdict": { lane?: string | null; code: string; key?: string; student: string; digest: string; verdict: ProgramVerdict; };
  "class:work": { lane?: string | null; code: string; member: string; name?: string; work?: Submission | null; homework?: boolean; };
  "complete": { lane?: string | null; n: number; queens: [number, number][]; want: "count" | "hint" | "possible"; };
  "examples": { lane?: string | null; };
  "families": { lane?: string | null; n: number; first?: number; count?: number; grouped?: boolean; };
  "file": { lane?: string | null; fields: [string, string][]; blank?: string; };
  "images": { lane?: string | null; rows: number[]; };
  "inspect": { lane?: string | null; n: number; queens: [number, number][]; };
  "kinds": { lane?: string | null; n: number; algo: string; given?: [number, number][]; seed?: number | null; step: number; };
  "lines": { lane?: string | null; n: number; algo: string; given?: [number, number][]; seed?: number | null; recording?: string | null; step: number; first?: number; };
  "link": { lane?: string | null; fields: [string, string][]; };
  "listing": { lane?: string | null; n: number; algo: string; given?: [number, number][]; seed?: number | null; recording?: string | null; };
  "locate": { lane?: string | null; rows: number[]; };
  "measure": { lane?: string | null; n: number; algo: string; given?: [number, number][]; seed?: number | null; };
  "number": { lane?: string | null; text: string; };
  "output": { lane?: string | null; text: string; n?: number | null; finds?: "all" | "count" | "first" | null; };
  "overview": { lane?: string | null; n: number; algo: string; given?: [number, number][]; seed?: number | null; recording?: string | null; };
  "program_next": { lane?: string | null; id: number; ended: "crashed" | "finished" | "stopped" | "timeout"; };
  "program_output": { lane?: string | null; id: number; step: number; };
  "program_piece": { lane?: string | null; id: number; piece: string; };
  "program_read": { lane?: string | null; id: number; reading: string; };
  "program_start": { lane?: string | null; source: string; watch?: number | null; only?: number | null; finds?: "all" | "count" | "first" | null; entry?: string | null; reading?: string | null; };
  "qr": { lane?: string | null; url: string; };
  "question": { lane?: string | null; n: number; algo: string; given?: [number, number][]; seed?: number | null; step: number; kind?: "attacker" | "call" | "cross" | "move" | null; };
  "quiz": { lane?: string | null; n: number; seed: number; };
  "reach": { lane?: string | null; };
  "reach:open": { lane?: string | null; };
  "read": { lane?: string | null; n: number; text: string; algo?: string; };
  "reveal": { lane?: string | null; n: number; algo: string; given?: [number, number][]; seed?: number | null; step: number; kind?: "attacker" | "call" | "cross" | "move" | null; squares?: [number, number][]; };
  "review": { lane?: string | null; work: QuizWork | ExerciseWork; };
  "seek": { lane?: string | null; n: number; algo: string; given?: [number, number][]; seed?: number | null; recording?: string | null; by: "backtracks" | "dead_ends" | "moves" | "placements" | "solutions" | "steps" | "work"; number: number; program?: boolean; };
  "site_address": { lane?: string | null; text: string; };
  "slice": { lane?: string | null; name: string; body: unknown; seconds: number; };
  "solutions": { lane?: string | null; n: number; first?: number; count?: number; grouped?: boolean; };
  "spreadsheet": { rows: ((string | number | null)[])[]; lane?: string | null; };
  "steps": { lane?: string | null; n: number; algo: string; given?: [number, number][]; seed?: number | null; recording?: string | null; after: number; count: number; program?: boolean; find_total?: boolean; };
  "subtree": { lane?: string | null; n: number; algo: string; given?: [number, number][]; seed?: number | null; recording?: string | null; step: number; };
  "tree": { lane?: string | null; n: number; algo: string; given?: [number, number][]; seed?: number | null; recording?: string | null; after: number; count: number; };
  "worksheet": { lane?: string | null; n: number; algo: string; given?: [number, number][]; seed?: number | null; after: number; count: number; };
}

export interface Advice {
  count?: number;
  hint?: [number, number];
  possible: boolean | null;
  say: Say;
}

export interface Algo {
  backtracks: boolean;
  by_rows: boolean;
  default_seed: number | null;
  group: "lesson" | "more";
  largest_n: number;
  listed: boolean;
  panels: "code-tree" | "none" | "tree";
  phases: string[];
  role: "completer" | "default" | "rival" | "twin" | null;
  staged: boolean;
  takes_given: boolean;
}

export interface Alternative {
  id: string;
  say: Say;
}

export interface Batch {
  board: Position;
  events: Frame[];
  frame: Frame;
  total: number | null;
}

export interface Below {
  step: number;
  placements: number;
  solutions: number;
}

export interface Boot {
  algos: Record<string, Algo>;
  batch?: Batch;
  by_lines?: boolean;
  lang: string;
  languages: Record<string, string>;
  link: Link;
  problems: Problem[];
  reach?: Reach;
  shell: "embed" | "file" | "join" | "page";
  words: Record<string, Record<string, string>>;
}

export interface Cell {
  attempt: number;
  latest?: Score | null;
  best?: Score | null;
  stuck?: boolean;
  mistake?: string | null;
  digest?: string | null;
  verdict?: "right" | "unknown" | "wrong" | null;
}

export interface CellName {
  student?: string | null;
  task?: string | null;
  question?: number | null;
  mistake?: number | null;
}

export interface Change {
  name: string;
  at?: number[];
}

export interface Changed {
  state: ClassState;
}

export interface ClassQuestion {
  step: number;
  kind: "attacker" | "call" | "cross" | "move";
  say: Say;
  id: number;
  reveal: Reveal | null;
}

export interface ClassState {
  view: "code" | "compare" | "solutions" | "try" | "watch";
  n: number;
  algo: string;
  step: number;
  playing: boolean;
  speed: number;
  seed: number | null;
  given: [number, number][];
  mode: "be" | "free" | "quiz";
  quiz: number;
  rival: string | null;
  work: number;
  solution: number;
  grouped: boolean;
  recall: number;
  seq: number;
  ended: boolean;
  names: boolean;
  frame: Frame;
  total: number | null;
  question: ClassQuestion | null;
}

export interface ClassSummary {
  ended: boolean;
  questions: number;
  answers: number;
  created: number;
  expires: number;
  students: number;
  setup: Setup;
}

export interface Collected {
  problems: (Problem | null)[];
}

export interface Commonest {
  mistake: string;
  students: number;
}

export interface Cost {
  backtracks: number;
  dead_ends: number;
  moves: number;
  placements: number;
  solutions: number;
  squares: number;
  steps: number;
  work: number;
}

export interface Created {
  code: string;
  state: ClassState;
  retention_days: number;
  key: string;
}

export interface Csv {
  text: string;
}

export interface Example {
  group: "mistakes" | "other" | "right";
  name: string;
  source: string;
}

export interface Examples {
  examples: Example[];
}

export interface ExerciseWork {
  task: "be";
  n: number;
  answers: [number, number][][];
  start: number;
}

export interface ExportedFile {
  html: string;
}

export interface Families {
  families: number | null;
  solutions: number | null;
}

export interface Found {
  number: number;
  step: number;
  rows: number[];
  family_size: number;
}

export interface Frame {
  counts: PackedCounts;
  program?: Program;
  raises: ("backtracks" | "dead_ends" | "moves" | "placements" | "solutions" | "steps" | "work")[];
  scene: PackedScene;
  step: number;
  type: string;
}

export interface Graded {
  right: boolean;
  truth: Truth;
  why: Say | null;
}

export interface GradedAttempt {
  ending: Frame | null;
  right: boolean;
  truth: Truth;
  why: Say | null;
}

export interface Grid {
  stamp: string;
  is_whole: boolean;
  questions: QuestionColumn[];
  tasks: TaskColumn[];
  rows: GridRow[];
}

export interface GridRow {
  student: string;
  number: number;
  name: string;
  present: boolean;
  answers: string;
  cells: Record<string, Cell>;
}

export interface Highlighted {
  from_python: number[];
  lines: [string, string][][];
  note: string | null;
}

export interface Images {
  images: Record<string, number[]>;
}

export interface Inspected {
  scene: PackedScene;
}

export interface Job {
  text: string;
  seconds: number;
  n: number | null;
}

export interface JudgedOutput {
  finds: "all" | "count" | "first" | null;
  n: number | null;
  say: Say;
  scene: PackedScene | null;
  verdict: "right" | "unknown" | "wrong";
}

export interface Kinds {
  kinds: ("attacker" | "call" | "cross" | "move")[];
}

export interface LineStates {
  states: ProgramState[];
}

export interface Link {
  view: "code" | "compare" | "solutions" | "try" | "watch";
  n: number;
  algo: string;
  given: [number, number][];
  seed: number | null;
  step: number;
  lang: string | null;
  panel: "code" | "code-tree" | "log" | "none" | "tree" | null;
  listing: "cpp" | "python";
  stride: "lines" | "moves" | "steps";
  mode: "be" | "free" | "quiz";
  queens: [number, number][];
  quiz: number;
  example: string | null;
  solution: number;
  grouped: boolean;
  rival: string | null;
  work: number;
  code: string | null;
  homework: string | null;
  tasks: Task[];
}

export interface Listings {
  cpp: Highlighted | null;
  python: Highlighted;
}

export interface Located {
  found: Found | null;
}

export interface Measure {
  all: Cost | null;
  first: Cost | null;
}

export interface Mistake {
  number: number;
  question: Question;
  frame: Frame;
  picks: [number, number][];
  truth: Truth;
  why: Say;
}

export interface NewOutput {
  output: string;
}

export interface Opened {
  content: OpenedQuestion | OpenedPractice | OpenedProgram;
}

export interface OpenedPractice {
  kind: "practice";
  review: Review;
}

export interface OpenedProgram {
  kind: "program";
  program: string;
  unsigned: string;
  digest: string;
  judged: ProgramVerdict | null;
}

export interface OpenedQuestion {
  kind: "question";
  n: number;
  by_rows: boolean;
  question: Question;
  frame: Frame | null;
  reveal: Reveal | null;
  picks: [number, number][] | null;
}

export interface Overview {
  ticks: [number, number][];
  totals: PackedCounts;
}

export interface PackedCounts {
  backtracks: number;
  dead_ends: number;
  moves: number;
  placements: number;
  solutions: number;
  steps: number;
  work: number;
}

export interface PackedScene {
  cleared?: string;
  dimmed?: string;
  fresh?: string;
  ghost?: [number, number];
  labels?: [number, number, number][];
  lines?: [[number, number], [number, number]][];
  lit?: string;
  marks?: string;
  queens?: [number, number][];
  say: Say;
  stage?: "choose" | "explore" | "undo";
  tone?: "back" | "bad" | "good" | "plain";
  tried?: string;
}

export interface Page {
  solutions: Found[];
  next: number | null;
}

export interface Posed {
  frame: Frame;
  question: Question;
}

export interface Position {
  marks: [number, number][];
  queens: [number, number][];
}

export interface PrintedText {
  text: string;
}

export interface Problem {
  code: string;
  message: string;
  values: Record<string, unknown>;
}

export interface Program {
  ran: number[];
  count: number;
  state: ProgramState;
}

export interface ProgramState {
  line: number;
  stack: StackFrame[];
  printed?: string;
}

export interface ProgramVerdict {
  verdict: "right" | "unknown" | "wrong";
  line: number | null;
  say: Say[];
}

export interface Progress {
  lane: string;
  steps: number;
}

export interface Pruning {
  boards: string;
  saved: [number, string][];
}

export interface QrImage {
  image: string;
}

export interface Question {
  step: number;
  kind: "attacker" | "call" | "cross" | "move";
  say: Say;
}

export interface QuestionColumn {
  id: number;
  is_open: boolean;
  answered: number;
  right: number;
  commonest: Commonest | null;
}

export interface QuizQuestions {
  questions: Posed[];
}

export interface QuizWork {
  task: "quiz";
  n: number;
  answers: [number, number][][];
  seed: number;
}

export interface Reach {
  can_open?: boolean;
  origins: string[];
  scope: "computer" | "network" | "offline" | "public" | "site";
  site?: string;
  site_n?: number;
}

export interface ReadNumber {
  number: number;
}

export interface Received {
  student: string;
}

export interface Report {
  verdict: "right" | "unknown" | "wrong";
  say: Say[];
  n: number | null;
  finds: "all" | "count" | "first" | null;
  line: number | null;
  drawn: number | null;
  notes: Say[];
  is_other: boolean;
  lines: number[];
  step: number | null;
  watched: number | null;
  steps: number;
  recording: string;
  origin: 0 | 1;
  by_rows: boolean;
  entry: string | null;
  entries: Alternative[];
  reading: string | null;
  readings: Alternative[];
}

export interface ResultsFile {
  csv: string;
  filename: string;
}

export interface Reveal {
  truth: Truth;
  heat: [number, number, number][];
  none: number;
  answered: number;
  right: number;
}

export interface Review {
  n: number;
  question: Question | null;
  frame: Frame;
  mistakes: Mistake[];
}

export interface Roll {
  present: number;
  answered: number;
}

export interface Say {
  keys: string[];
  values: Record<string, unknown>;
}

export interface Score {
  right: number;
  answered: number;
  done: boolean;
}

export interface SetUp {
  state: ClassState;
  setup: Setup;
}

export interface Setup {
  names: boolean;
  homework: string[];
  collecting: boolean;
}

export interface Site {
  assets: string;
  chapter_steps: number;
  choices: Record<string, string[]>;
  panel_modules: string[];
  recorded_n: number;
  wide: string;
}

export interface SiteAddress {
  address: string;
}

export interface SiteOpened {
  link: Link;
  problems: Problem[];
}

export interface Slice {
  answer?: unknown;
  steps: number;
}

export interface Sought {
  frame: Frame;
}

export interface StackFrame {
  label: string;
  line: number;
  variables: Record<string, number | string | (number | string | (number | string)[])[]>;
  changed?: Change[];
  returned?: string | null;
}

export interface StoredAnswer {
  squares: [number, number][] | null;
}

export interface Submission {
  task: string;
  attempt: number;
  start?: number;
  answers?: [number, number][][];
  program?: string;
}

export interface SubtreeEnd {
  step: number;
}

export interface Task {
  name: string;
  kind: "be" | "code" | "quiz";
  n: number;
  seed: number;
}

export interface TaskColumn {
  task: Task;
  is_homework: boolean;
  begun: number;
  done: number;
  commonest: Commonest | null;
}

export interface Tree {
  first: number;
  last: number;
  whole: boolean;
  calls: TreeCall[];
  reasons: Say[];
  pruning: Pruning | null;
}

export interface TreeCall {
  parent: number | null;
  label: string;
  opened: number;
  nodes: TreeNode[];
  closed?: number | null;
  fills?: Say | null;
}

export interface TreeNode {
  id: number;
  label: string;
  history: ([number, "dead_end" | "finished" | "open" | "pruned" | "solution" | "untried"])[];
  square?: [number, number] | null;
  why?: number | null;
  along?: "anti_diagonal" | "column" | "main_diagonal" | "row" | null;
  attacked?: boolean;
  below?: Below | null;
}

export interface Truth {
  step: number;
  squares: [number, number][];
  ignored: [number, number][];
  say: Say;
}

export interface Turn {
  id: number;
  job: Job | null;
  report: Report | null;
}

export interface TypedQueens {
  queens: [number, number][];
  say: Say;
}

export interface Welcome {
  code: string;
  state: ClassState;
  retention_days: number;
  answer: [number, number][] | null;
  roll?: Roll;
}

export interface WorksheetContents {
  answers: PackedScene[];
  rules: Say[];
  start: PackedScene | null;
}
