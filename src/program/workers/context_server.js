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
  return { process: partial(known), console: partial(console), Buffer, setTimeout: () => end("?") };
}

async function once() {
  const globals = standIn((run = {}));
  const main = { exports: {} };
  const requireOwn = (name) => (/^(node:)?process$/.test(name) ? globals.process : load(name));
  requireOwn.main = main;
  try {
    script.runInNewContext(globals).call(main.exports, main.exports, requireOwn, main, file, path.dirname(file));
  } catch (error) {
    fail(error);
  }
  // Lines are delivered over a few turns of the event loop.
  for (let turn = 0; turn < 3 || (turn < 20 && run.stdin && !run.stdin.destroyed && !run.status); turn++) await nextTurn();
  end(globals.process.exitCode & 255 ? "f" : "s");
  return process.resourceUsage().maxRSS > trustedKib ? "?" : run.status;
}

(async () => {
  while (fs.readSync(CONTROL, Buffer.alloc(1)) > 0) fs.writeSync(CONTROL, await once());
})();
