"use strict";

// The grader's clock and seed. Timers fire in order, and at once.

const fs = require("fs");

const CONTROL_DESCRIPTOR = 3;
const MOST_TICKS = 3000;
let state = Number(process.env.LABGRADE_SEED);
let slept = 0;

/** Mulberry32. @returns {number} */
function random() {
  state = (state + 0x6d2b79f5) | 0;
  let mixed = Math.imul(state ^ (state >>> 15), state | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}

/** Each look takes a millisecond, so that a busy wait ends. @returns {number} */
function now() {
  const field = Buffer.alloc(8);
  fs.readSync(CONTROL_DESCRIPTOR, field, 0, field.length, 0);
  slept += 1;
  return Number(field.readBigInt64LE() / 1000000n) + slept;
}

/** @typedef {{due: number, action: () => void}} Timer */
/** @typedef {{stop: () => void}} Interval */
/** @type {Set<Timer>} */
const timers = new Set();

function fireNextTimer() {
  const [next] = [...timers].sort((a, b) => a.due - b.due);
  if (!next) return;
  timers.delete(next);
  slept = Math.max(slept, next.due);
  next.action();
}

/** @param {Function} action @param {number} delay @param {unknown[]} values @returns {Timer} */
function setInstantTimeout(action, delay = 0, ...values) {
  const timer = {
    due: slept + delay,
    action: () => action(...values),
    ref: () => timer,
    unref: () => timer,
  };
  timers.add(timer);
  setImmediate(fireNextTimer);
  return timer;
}

/**
 * An interval that runs while the program waits for input would flood, so it stops in the end.
 * @param {Function} action @param {number} delay @param {unknown[]} values @returns {Interval}
 */
function setInstantInterval(action, delay = 0, ...values) {
  const interval = { stop: () => {}, ref: () => interval, unref: () => interval };
  let ticks = 0;
  const schedule = () => {
    if (++ticks > MOST_TICKS) return;
    const timer = setInstantTimeout(() => {
      schedule();
      action(...values);
    }, delay);
    interval.stop = () => void timers.delete(timer);
  };
  schedule();
  return interval;
}

/** For programs that clear their intervals, such as those that print letter by letter. */
function installIntervals() {
  Object.assign(globalThis, { setInterval: setInstantInterval, clearInterval: cancel });
}

/** @param {Timer | Interval | undefined} timer */
function cancel(timer) {
  if (Object(timer).stop) Object(timer).stop();
  else timers.delete(/** @type {Timer} */ (timer));
}

function install() {
  const pause = (/** @type {number} */ delay, /** @type {unknown} */ value) =>
    new Promise((resolve) => setInstantTimeout(resolve, delay, value));
  Object.assign(setInstantTimeout, { [Symbol.for("nodejs.util.promisify.custom")]: pause });
  Object.assign(require("timers/promises"), { setTimeout: pause });
  Object.assign(Math, { random });
  Object.assign(Date, { now });
  Object.assign(Atomics, { wait: () => "timed-out" });
  Object.assign(globalThis, {
    setTimeout: setInstantTimeout,
    clearTimeout: cancel,
    Date: new Proxy(Date, {
      construct: (real, values) => Reflect.construct(real, values.length ? values : [now()]),
    }),
  });
}

/** Loading the module is slow, so this is for programs that mention it. */
function installCrypto() {
  Object.assign(require("crypto"), {
    randomInt: (/** @type {number} */ first, /** @type {number | undefined} */ second) => {
      const [low, high] = second === undefined ? [0, first] : [first, second];
      return low + Math.floor(random() * (high - low));
    },
  });
}

module.exports = { CONTROL_DESCRIPTOR, install, installCrypto, installIntervals };
