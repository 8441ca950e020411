// Runs the program named by the first argument in a new context, once for each byte on descriptor 2.
// Answers "s" or "f", or "?" where only a fresh process can tell. Standard input and output are files
// that the judge resets.
const fs = require("fs");
const path = require("path");
const { Readable, Writable } = require("stream");
const { format } = require("util");
const vm = require("vm");

const CONTROL = 2;
const trustedKib = Number(process.env.WALLBREAK_TRUSTED_KIB);
const file = process.argv[2];
const load = require("module").createRequire(file);
const text = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
const script = new vm.Script(`(function (exports, require, module, __filename, __dirname) {${text}\n})`, { filename: file });
const EXIT = Symbol("exit");
const nextTurn = () => new Promise(setImmediate);

let run;
const end = (status) => (run.status = run.status || status);
const fail = (error) => error === EXIT || end("f");
// Node's globals that a new context lacks. A program may still use their names for its own variables.
const given = ["process", "console", "Buffer", ...vm.runInNewContext("Object.getOwnPropertyNames(globalThis)")];
const lacking = {};
for (const name of Object.getOwnPropertyNames(globalThis).filter((name) => !given.includes(name))) {
  const get = () => void end("?");
  const set = (value) => Object.defineProperty(run.globals, name, { value, writable: true, configurable: true });
  lacking[name] = { get, set, configurable: true };
}
process.on("uncaughtException", fail).on("unhandledRejection", fail);

// What a program may use of its process. Anything else could outlast the run, or differ from a real one.
function standIn(own) {
  const print = (chunk) => own.status || fs.writeSync(1, chunk);
  const known = {
    argv: [process.execPath, file],
    env: {},
    platform: process.platform,
    exitCode: 0,
    stdout: new Writable({ write: (chunk, _, done) => (print(chunk), done()) }),
    get stdin() {
      return own.stdin || (own.stdin = Readable.from([fs.readFileSync(0)], { objectMode: false }));
    },
    exit(code = known.exitCode) {
      own.status = own.status || (code & 255 ? "f" : "s");
      throw EXIT;
    },
  };
  const partial = (object) => new Proxy(object, { get: (_, key) => (key in object ? object[key] : void end("?")) });
  const console = { log: (...items) => void print(format(...items) + "\n"), error() {}, warn() {} };
  return Object.defineProperties({ process: partial(known), console: partial(console), Buffer }, lacking);
}

// The program's own modules would keep their state, and these would reach past the stand-ins.
const isForeign = (name) => /^[./]|^(node:)?(console|worker_threads|child_process|net|tty)$/.test(name);
const isBusy = () => process.getActiveResourcesInfo().length > 0;
const inputId = () => {
  try {
    return fs.fstatSync(0).ino;
  } catch {
    return undefined;
  }
};
const ownInput = inputId();

async function once() {
  const globals = standIn((run = {}));
  run.globals = globals;
  const main = { exports: {} };
  const requireOwn = (name) => (/^(node:)?process$/.test(name) ? globals.process : isForeign(name) ? void end("?") : load(name));
  requireOwn.main = main;
  try {
    script.runInNewContext(globals).call(main.exports, main.exports, requireOwn, main, file, path.dirname(file));
  } catch (error) {
    fail(error);
  }
  // Lines are delivered over a few turns of the event loop, and a read that has begun takes as many as it takes.
  const isReading = () => run.stdin && !run.stdin.destroyed;
  for (let turn = 0; turn < 3 || (!run.status && (isBusy() || (turn < 20 && isReading()))); turn++) await nextTurn();
  end(globals.process.exitCode & 255 ? "f" : "s");
  const isDoubtful = isBusy() || inputId() !== ownInput || process.resourceUsage().maxRSS > trustedKib;
  return isDoubtful ? "?" : run.status;
}

(async () => {
  while (fs.readSync(CONTROL, Buffer.alloc(1)) > 0) fs.writeSync(CONTROL, await once());
})();
