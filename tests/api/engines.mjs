// Replays traces through foe.wasm, one for each level. engines.sh runs it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const module = new WebAssembly.Module(readFileSync("foe.wasm"));
assert.deepEqual(WebAssembly.Module.imports(module), []);
const foe = new WebAssembly.Instance(module).exports;
let free = foe.memory.grow(2) * 65536;
const memory = new Float32Array(foe.memory.buffer);

function room(count) {
  free += 4 * count;
  return free - 4 * count;
}
const [facts, orders, walls, tanks, shells, noise, build] = Array.from({ length: 7 }, () => room(256));
const many = room(5 * 1024);

function put(address, numbers) {
  memory.set(numbers, address / 4);
  return address;
}

function replay(trace, level) {
  const steps = readFileSync(trace, "utf8").trim().split("\n").map((line) => JSON.parse(line));
  const states = [];
  let sightings = 0, mistaken = 0;
  put(walls, steps[0].walls);
  for (const [number, step] of steps.entries()) {
    const first = !states[step.seat];
    if (first) {
      states[step.seat] = room(foe.TankWarsSize(0));
      assert(foe.TankWarsReset(states[step.seat], level));
    }
    const state = states[step.seat], tankCount = step.tanks.length / 4;
    assert(!step.zone.length || foe.TankWarsTellZone(state, ...step.zone));
    assert(!step.build.length || foe.TankWarsTellEnemy(state, put(build, step.build)));
    assert.equal(foe.TankWarsOnTarget(put(facts, step.facts)), step.on_target);
    assert(foe.TankWarsAct(state, facts, put(tanks, step.tanks), tankCount, put(shells, step.shells),
      step.shells.length / 5, put(noise, step.noise), orders));
    assert.deepEqual(memory.subarray(orders / 4, orders / 4 + 5), Float32Array.from(step.orders),
      `${trace}:${number + 1}`);
    if (first) continue; // in which the game has cast no rays
    const enemy = foe.TankWarsLook(facts, walls, steps[0].walls.length / 4, tanks, tankCount);
    sightings += enemy >= 0;
    mistaken += enemy >= 0 && enemy !== step.in_sight;
  }
  console.log(`Node: ${steps.length} orders; ${mistaken} of ${sightings} enemies in sight differ`);
  assert(mistaken < sightings / 100);
  // The most that a tank can be told of fits the module's stack.
  assert(foe.TankWarsAct(states[0], facts, many, 1024, many, 1024, 0, orders) && foe.TankWarsSelfTest());
}

const traces = process.argv.slice(2);
assert(foe.TankWarsVersion() === 1 && foe.TankWarsSelfTest() && foe.TankWarsLevels() === traces.length);
traces.forEach(replay);
