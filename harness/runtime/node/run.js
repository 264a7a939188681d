"use strict";

// Runs a student's JavaScript, written for Node or for a browser's dialogs: run.js [--check] FILE

const fs = require("fs");
const path = require("path");
const vm = require("vm");
const chance = require("./chance");
const { ask } = require("./keyboard");

const file = process.argv[process.argv[2] === "--check" ? 3 : 2];
const isPage = /\.html?$/i.test(file);

/** The program's code. For a page that is its scripts, at their own line numbers. @returns {string} */
function readSource() {
  const text = fs.readFileSync(file, "utf8");
  if (!isPage) return text;
  return text.replace(/<script([^>]*)>([^]*?)<\/script>|[^\n]/gi, (_, attributes = "", code = "") => {
    const linked = /src=["']?([^"'\s]+)/i.exec(attributes);
    return linked ? fs.readFileSync(path.resolve(path.dirname(file), linked[1]), "utf8") : code;
  });
}

/** The code in each such attribute of a page. @param {string} name @returns {string[]} */
function readHandlers(name) {
  const attribute = new RegExp(`<[^<>]*\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, "gi");
  const page = isPage ? fs.readFileSync(file, "utf8") : "";
  return [...page.matchAll(attribute)].map((match) => match[1] || match[2] || match[3] || "");
}

/** @type {Function[]} */
const loadListeners = [];
let hasAsked = false;

/** Starts a game that has not started by itself, as the browser or the player would. */
function startPage() {
  for (const name of ["onload", "onclick"]) {
    const handlers = hasAsked ? [] : readHandlers(name);
    if (handlers.length > 1) throw new Error("The page has several buttons.");
    for (const code of handlers) vm.compileFunction(code)();
  }
}

function finishLoading() {
  for (const listener of [...loadListeners, Reflect.get(globalThis, "onload")]) {
    if (typeof listener === "function") listener();
  }
  process.once("beforeExit", startPage);
}

function installDialogs() {
  const askInDialog = (/** @type {string} */ message) => {
    hasAsked = true;
    return ask(message);
  };
  const write = (/** @type {unknown} */ html) => console.log(String(html).replace(/<[^>]*>/g, "\n"));
  Object.assign(globalThis, {
    window: globalThis,
    addEventListener: (/** @type {string} */ event, /** @type {Function} */ listener) => {
      if (event === "load" || event === "DOMContentLoaded") loadListeners.push(listener);
    },
    document: { write, writeln: write },
    alert: (message = "") => console.log(String(message)),
    prompt: (message = "", fallback = "") => askInDialog(`${message} `) || String(fallback),
    confirm: (message = "") => /^(ok|y)/i.test(askInDialog(`${message} (ok/cancel) `)),
  });
}

/** @param {unknown} error */
function reportCrash(error) {
  const frames = String(error instanceof Error && error.stack).split("\n");
  const own = frames.find((each) => each.includes(path.dirname(file)));
  const [, name = "", line = 0] = /(\/[^:]*):(\d+)/.exec(own || "") || [];
  const cause = String(error).replace(/\s+/g, " ");
  const end = fs.fstatSync(chance.CONTROL_DESCRIPTOR).size;
  fs.writeSync(chance.CONTROL_DESCRIPTOR, `crash\t${cause}\t${name}\t${line}\n`, end);
  process.exit(1);
}

const source = readSource();
const isModule = file.endsWith(".mjs") || /^(import|export)\s/m.test(source);
if (process.argv[2] === "--check") {
  if (!isModule) vm.compileFunction(source.replace(/^#!/, "//"), [], { filename: file });
} else {
  chance.install();
  if (source.includes("crypto")) chance.installCrypto();
  if (source.includes("clearInterval")) chance.installIntervals();
  installDialogs();
  // Otherwise readline would echo and redraw what is typed.
  process.stdout.isTTY = false;
  process.on("uncaughtException", reportCrash);
  if (isPage) {
    vm.runInThisContext(source, { filename: file });
  } else {
    process.argv.splice(1, 1);
    require("module").runMain();
  }
  finishLoading();
}
