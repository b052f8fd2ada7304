// Runs a user's JavaScript file in the mode that the lab asks for. See languages/mod.rs.
'use strict';

const fs = require('fs');
const { call, probe } = require('./called.cjs');
const { compile, prepare, readPrepared } = require('./file.cjs');
const { ANSWERS, EXIT, IS_PROGRAM, MODE, raise } = require('./protocol.cjs');
const streams = require('./streams.cjs');

/** Set if the stack is to be larger than the system allows a main thread. Node's own never is. */
const WORKER_STACK = process.execArgv.some((flag) => flag.startsWith('--stack-size'))
  && process.env.JUDGE_STACK;
/** @type {Record<string, any>} */
const globals = globalThis;
const exit = process.exit;

/** @param {(input: string) => unknown} round runs for each line on stdin, and until nothing is left to do */
function serve(round) {
  const control = fs.openSync('/dev/stdin', 'r');
  const known = new Set(Object.keys(globals));
  process.exit = (status) => (status || process.exitCode ? exit(1) : raise(EXIT));
  const next = () => {
    const line = Buffer.alloc(8192);
    const [input, ...words] = line.toString('utf8', 0, fs.readSync(control, line)).slice(0, -1).split('\t');
    if (!input) exit(0);
    process.argv.splice(2, Infinity, ...words);
    Object.keys(globals).filter((name) => !known.has(name)).forEach((name) => delete globals[name]);
    streams.redirectStdin(input);
    setImmediate(round, input);
  };
  process.on('beforeExit', () => {
    if (process.exitCode) exit(1);
    fs.writeSync(IS_PROGRAM ? 1 : ANSWERS, '\0end of round\0');
    next();
  });
  next();
}

/** @param {any} error is printed without the frames of Node and of the host */
function reportCrash(error) {
  if (error === EXIT) return;
  const isOwn = (/** @type {string} */ line) => !/node:|[( ]internal\//.test(line) && !line.includes(__dirname);
  const lines = String(Object(error).stack || error).split('\n');
  fs.writeFileSync(2, `${lines.filter((line) => !/^\s+at /.test(line) || isOwn(line)).join('\n')}\n`);
  if (Object(error).code !== 'ERR_ASSERTION') fs.writeSync(2, '\0crashed\n');
  exit(1);
}

async function main() {
  process.on('uncaughtException', reportCrash).on('unhandledRejection', reportCrash);
  streams.makeOutputSynchronous();
  if (WORKER_STACK) streams.giveWorkerStdin();
  if (MODE === 'probe') return probe(prepare()).then(() => exit(0));
  const file = readPrepared();
  if (IS_PROGRAM) {
    const program = compile(file.statements.join(''), file.isModule);
    return MODE === 'rounds' ? serve(() => program()) : program();
  }
  return MODE === 'rounds' ? serve((input) => call(file, input)) : call(file, 0).then(() => exit(0));
}

if (WORKER_STACK && require('worker_threads').isMainThread) {
  const options = { argv: process.argv.slice(2), stdout: true, stderr: true, trackUnmanagedFds: false };
  const resourceLimits = { stackSizeMb: Number(WORKER_STACK) / 2 ** 20 };
  new (require('worker_threads').Worker)(__filename, { ...options, resourceLimits }).on('exit', exit);
} else {
  main().catch(reportCrash);
}
