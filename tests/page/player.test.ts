import assert from "node:assert/strict";
import test from "node:test";
import { alerts } from "../../static/core/notices.ts";
import { frameAt, newPlayer, searchOfSize } from "./fakes.ts";

async function openedAt(step: number, n = 4) {
  const made = newPlayer();
  made.player.open(searchOfSize(n), step);
  await made.server.answerAll();
  made.clock.pass(100);
  await made.server.answerAll();
  return made;
}

const alertKeys = () => alerts.value.map(({ key }) => key);

test("a late answer about the search before is not shown", async () => {
  for (const order of ["oldest", "newest"] as const) {
    const { player, server } = newPlayer();
    player.open(searchOfSize(8), 7000);
    player.open(searchOfSize(5), 12);
    await server.answerAll(order);
    assert.deepEqual(player.frame.value, frameAt(5, 12));
    assert.equal(player.total.value, 5000);
  }
});

test("a slow seek gives way to a newer one, and its late answer is dropped", async () => {
  const { player, server, clock } = await openedAt(0);
  player.jump("steps", 3000);
  clock.pass(1000);
  player.jump("steps", 2000);
  await server.answerAll("newest");
  assert.equal(player.frame.value?.step, 2000);
});

test("presses made while a frame is on its way all count", async () => {
  const { player, server } = await openedAt(0);
  player.jump("steps", 3000);
  for (const count of [1, 1, 1, -1]) player.step(count);
  await server.answerAll();
  assert.equal(player.frame.value?.step, 3002);
});

test("a double press for the next solution goes on by two", async () => {
  const { player, server } = await openedAt(0);
  player.skip("solutions", 1);
  player.skip("solutions", 1);
  await server.answerAll();
  assert.equal(player.frame.value?.step, 1000);
});

test("there is no solution before the first, and the step stays", async () => {
  for (const step of [20, 500]) {
    const { player, server } = await openedAt(step);
    player.skip("solutions", -1);
    player.jump("solutions", 0, true);
    await server.answerAll();
    assert.deepEqual([player.frame.value?.step, alertKeys()], [step, ["page.none_earlier"]]);
  }
});

test("after a far jump the frames on both sides are fetched", async () => {
  const { player, server, clock } = await openedAt(0);
  player.jump("steps", 3000);
  await server.answerAll();
  clock.pass(100);
  await server.answerAll();
  assert.ok([2994, 3006].every((step) => player.frames.value.at(step)));
});

test("with the link lost, play waits at the last frame it has and then carries on", async () => {
  const { player, server, clock } = await openedAt(0);
  player.speed.value = 10;
  player.toggle();
  for (let frame = 0; frame < 600; frame++) clock.pass(100);
  const stuck = player.frame.value!.step;
  assert.ok(stuck > 0 && stuck < 600 && server.waiting.length <= 3);
  await server.answerAll();
  clock.pass(100);
  assert.ok(player.frame.value!.step > stuck && player.frame.value!.step <= stuck + 3);
});

test("a pause stays on the frame shown, whatever arrives after it", async () => {
  const { player, server, clock } = await openedAt(0);
  player.speed.value = 10_000;
  player.toggle();
  clock.pass(100);
  player.toggle();
  await server.answerAll();
  assert.equal(player.frame.value?.step, 0);
});

test("a refused seek says why, and the next press works", async () => {
  const { player, server } = await openedAt(0);
  player.jump("steps", 3000);
  await server.answer(0, "too_fast");
  player.step(1);
  assert.deepEqual([player.frame.value?.step, alertKeys()], [1, ["error.too_fast"]]);
});

test("all in ten seconds takes ten, at any stride and after a change of N", async () => {
  for (const stride of ["steps", "moves"] as const) {
    for (const n of [1, 4]) {
      const { player, server, clock } = await openedAt(0, 14);
      player.speed.value = "whole";
      player.stride.value = stride;
      player.open(searchOfSize(n));
      await server.answerAll();
      const started = clock.now();
      for (player.toggle(); player.playing.value; await server.answerAll()) clock.pass(50);
      assert.ok(Math.abs(clock.now() - started - 10_000) < 300, `${stride} ${n}`);
    }
  }
});
