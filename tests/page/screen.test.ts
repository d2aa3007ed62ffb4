import assert from "node:assert/strict";
import test from "node:test";
import { alerts } from "../../static/core/notices.ts";
import * as actions from "../../static/screen/actions.ts";
import { Display } from "../../static/screen/display.ts";
import { addressOf, type Screen } from "../../static/screen/screen.ts";
import { ALGOS, frameAt, newPlayer } from "./fakes.ts";

const PLAIN: Screen = {
  view: "watch",
  n: 4,
  algo: "mark",
  given: [],
  seed: null,
  step: 0,
  lang: null,
  panel: null,
  listing: "python",
  stride: "steps",
  mode: "free",
  queens: [],
  quiz: 1,
  example: null,
  solution: 1,
  grouped: false,
  rival: null,
  work: 0,
  code: null,
  homework: null,
  tasks: [],
  fragment: "",
};

async function showing(fields: Partial<Screen>, ...done: actions.Action[]) {
  const { player, server } = newPlayer();
  const display = new Display({ ...PLAIN, ...fields }, ALGOS, player);
  display.start();
  await server.answerAll();
  for (const action of done) display.act(action);
  const address = () => addressOf(display.screen.value, ALGOS);
  return { display, player, server, address, notices: alerts.value.map(({ key }) => key) };
}

test("the screen follows the player's step", async () => {
  const { player, server, address } = await showing({ step: 7 });
  player.step(1);
  await server.answerAll();
  assert.equal(address(), "?n=4&algo=mark&step=8");
});

test("a seed goes wherever a strategy takes one", async () => {
  const { address, display } = await showing(
    { algo: "min-conflicts", seed: 3 },
    actions.showView("compare"),
    actions.chooseRival("min-conflicts"),
    actions.chooseAlgo("mark"),
  );
  assert.equal(address(), "?view=compare&n=4&algo=mark&seed=3&rival=min-conflicts&work=0");
  display.act(actions.showView("watch"));
  assert.equal(address(), "?n=4&algo=mark&step=0");
});

test("given queens go wherever a strategy takes them, and are never dropped in silence", async () => {
  for (
    const [action, given, said] of [
      [actions.chooseAlgo("forward"), [[1, 2]], []],
      [actions.chooseAlgo("recursive"), [], ["page.given_not_taken"]],
      [actions.chooseSize(5), [], ["page.given_resized"]],
    ] as const
  ) {
    const { player, notices } = await showing({ given: [[1, 2]] }, action);
    assert.deepEqual([player.search.value.given, notices], [given, said]);
  }
});

test("a size that the strategy cannot take changes nothing in Watch", async () => {
  const before = { algo: "permutations", n: 16, step: 9 };
  const { address, notices } = await showing(before, actions.chooseSize(17));
  assert.deepEqual([address(), notices], ["?n=16&algo=permutations&step=9", ["error.n_too_large"]]);
});

test("only strategies that take the same steps keep the step", async () => {
  for (const [algo, step] of [["iterative", 17], ["mark", 0]] as const) {
    const { player, server } = await showing(
      { algo: "recursive", step: 17 },
      actions.chooseAlgo(algo),
    );
    await server.answerAll();
    assert.equal(player.frame.value?.step, step);
  }
});

test("a double press on a larger board lands on the second, in any order of answers", async () => {
  const { display, player, server } = await showing(
    { step: 30, work: 5, queens: [[1, 1]] },
    actions.chooseSize(5),
    actions.chooseSize(6),
  );
  await server.answerAll("newest");
  assert.deepEqual(player.frame.value, frameAt(6, 0));
  assert.deepEqual(display.screen.value, { ...PLAIN, n: 6 });
});

test("following a class asks for nothing, and keeps what is the student's own", async () => {
  const own = { panel: "log", lang: "zh", queens: [[1, 1]] } satisfies Partial<Screen>;
  const { display, player, server } = await showing(own);
  const state = actions.sharedPart({ ...PLAIN, algo: "forward", step: 900 });
  display.act(actions.followClass(state), { frame: frameAt(4, 900), total: 4000 });
  assert.deepEqual(display.screen.value, { ...PLAIN, ...own, algo: "forward", step: 900 });
  assert.deepEqual([player.frame.value?.step, server.waiting], [900, []]);
});

test("going back keeps the language and the class", async () => {
  const { address, server } = await showing(
    { view: "try", lang: "zh", code: "WK47M7" },
    actions.restore({ ...PLAIN, n: 8, step: 597 }),
  );
  await server.answerAll();
  assert.equal(address(), "?n=8&algo=mark&step=597&lang=zh&class=WK47M7");
});
