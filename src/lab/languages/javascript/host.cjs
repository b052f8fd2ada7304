// Runs a user's JavaScript file. It follows the protocol in languages/mod.rs.
'use strict';

const fs = require('fs');
const path = require('path');
const vm = require('vm');

const { JUDGE_FILE: FILE = '', JUDGE_FORM = '', JUDGE_MODE: MODE } = process.env;
/** Set if the stack is to be larger than the system allows a main thread. Node's own never is. */
const STACK = process.execArgv.length > 0 && process.env.JUDGE_STACK;
const { JUDGE_OWN_PATH: OWN_PATH = '', JUDGE_FOLDERS: FOLDERS = '' } = process.env;
const [FORM, ...DEPTHS] = JUDGE_FORM.split(' ');
/** Where the probe leaves the file's statements, and whether it is a module. */
const PREPARED = `${FILE}.json`;
const [EXIT, TEST] = [Symbol('it exits'), Symbol('it calls solution')];
const DECLARATION = /^(\s|\/\/.*\n|\/\*[^]*?\*\/)*(const|let|class|function|async)\b/;
/** @type {Record<string, any>} */
const globals = globalThis;
const exit = process.exit;
/** @type {(error: unknown) => never} */
const raise = (error) => { throw error; };
let isLoading = false;
/** @type {Set<string>} It lasts from round to round, as blanked statements do. */
const unreliableSoFar = new Set();
/** @type {{ isModule: boolean, statements: string[], lines: number[] }} */
let file;

/** @type {(text: string) => (hooks?: object) => unknown} what runs the text with fresh variables */
function compile(text) {
  const parameters = ['exports', 'require', 'module', '__filename', '__dirname', '__judge'];
  const whole = file.isModule ? `return (async () => {"use strict";${text}\n})()` : text;
  const body = vm.compileFunction(whole, parameters, { filename: FILE });
  return (hooks) => {
    const own = /** @type {NodeModule} */ ({ exports: {} });
    const [folder] = FOLDERS.split('\n');
    const find = require('module').createRequire(`${folder}/`);
    // `__dirname` is the directory of the run, and the modules lie beside the real file.
    const load = Object.assign((/** @type {string} */ name) => find(name.replace(path.dirname(OWN_PATH), () => folder)), find);
    load.main = hooks ? module : own;
    Object.keys(load.cache).forEach((name) => delete load.cache[name]);
    const meta = { url: `file://${OWN_PATH}`, dirname: path.dirname(OWN_PATH), main: !hooks };
    return body.call(own.exports, own.exports, load, own, OWN_PATH, meta.dirname, { ...hooks, require: load, meta });
  };
}

/** @type {(error: any) => string | undefined} why the error shows a statement to be one of the file's own tests */
function ownTest(error) {
  if (typeof error === 'symbol') return error.description;
  if (!Object(error).syscall) return undefined;
  return error.code === 'EISDIR' ? 'it reads stdin' : `it opens ${JSON.stringify(error.path)}`;
}

/** @type {(text: string) => string[]} the names in the code, less properties, keywords and globals */
const variables = (text) => (text.match(/(?<![.\w$])[a-z_$][\w$]*/gi) || [])
  .filter((name) => !(name in globals) && !/^(const|let|var|for|of|in|if|else|new|function|return|require)$/.test(name));

/**
 * Runs the top level, and skips the file's own tests. A statement that declares a name cannot be in
 * a `try`: it is blanked, and the top level is run afresh.
 * @param {(solution: any) => void} watch gets each function that `solution` comes to be
 * @param {Set<string>} unreliable the variables of the statements that were skipped
 * @returns {Promise<any>} the last of those functions
 */
async function load(watch, unreliable) {
  const { statements, lines } = file;
  const strict = /^(\s|\/\/.*\n|\/\*[^]*?\*\/)*(["'])use strict\2/.test(statements[0]) ? '"use strict";' : '';
  const marked = statements.map((text, at) => `;__judge.reach(${at}, () => solution, (f) => solution = f);${
    DECLARATION.test(text) ? text.replace(/\bconst(?=\s+solution\b)/, 'let  ') : `try{${text}}catch(e){__judge.skip(e)}`}`);
  let [place, real, guard, restore] = /** @type {any[]} */ ([0]);
  /** @type {(at: number, get: () => any, set: (solution: any) => void) => void} */
  const reach = (at, get, set) => {
    place = at;
    try {
      if (get() === guard || typeof get() !== 'function') return;
      watch((real = get()));
      guard = new Proxy(real, { apply: (...call) => (isLoading ? raise(TEST) : Reflect.apply(...call)) });
      set(guard);
      restore = set;
    } catch { /* It is not defined yet. */ }
  };
  const skip = (/** @type {any} */ error) => {
    const used = variables(statements[place]);
    const why = ownTest(error) || (used.some((name) => unreliable.has(name)) && 'it needs a skipped line');
    if (why) used.forEach((name) => unreliable.add(name));
    else if (MODE !== 'probe') raise(error);
    fs.writeSync(2, `\0${why ? 'skipped' : 'failed'} ${lines[place]} ${why || String(error).split('\n')[0]}\n`);
  };
  const leave = process.exit;
  [isLoading, process.exit] = [true, () => raise(EXIT)];
  try {
    await compile(strict + marked.join(''))({ reach, skip });
    if (restore) restore(real);
    return real;
  } catch (error) {
    skip(statements[place].trim() ? error : raise(error));
    statements[place] = statements[place].replace(/.+/g, '');
    return await load(watch, unreliable);
  } finally {
    [isLoading, process.exit] = [false, leave];
  }
}

async function probe() {
  const { firstLines, statements, withoutImports } = require('./source.cjs');
  let text = fs.readFileSync(FILE, 'utf8').replace(/^#!/, '//').replace(/\r\n?/g, '\n');
  file = { isModule: false, statements: [], lines: [] };
  try {
    compile(text);
  } catch {
    [file.isModule, text] = [true, withoutImports(text)];
    compile(text);
  }
  const mayBeCalled = FORM === 'function' && /\bsolution\b/.test(text);
  file.statements = [...(mayBeCalled ? statements(text) : [text]), ''];
  file.lines = firstLines(file.statements);
  fs.writeFileSync(PREPARED, JSON.stringify(file));
  fs.writeSync(3, 'program\n');
  if (!mayBeCalled) return;
  forbidStdin();
  await load((solution) => {
    // `length` leaves out the parameters from the first default on. Another length suggests a
    // stdin program's helper, but an `.args` case can only be a call.
    const takesMore = solution.length < DEPTHS.length && /^[^(=]*\([^)]*(=|\.\.\.)/.test(solution);
    const fits = takesMore || solution.length === DEPTHS.length || DEPTHS.includes('-1');
    fs.writeSync(3, fits ? 'called\n' : 'program\n');
  }, new Set());
}

/** @param {number | string} input */
async function call(input) {
  const lines = fs.readFileSync(input, 'utf8');
  forbidStdin();
  fs.writeFileSync(3, require('./function.cjs')(await load(() => {}, unreliableSoFar), lines));
}

/** Makes reading stdin fail, under any of its names: a directory cannot be read. */
function forbidStdin() {
  setStdin('/');
  provide('stdin', () => fs.createReadStream('/dev/null'));
}

/** @param {string} input */
function setStdin(input) {
  fs.closeSync(0);
  fs.openSync(input, 'r');
}

/** @param {(input: string) => unknown} round runs for each line on stdin, and until nothing is left to do */
function serve(round) {
  const control = fs.openSync('/dev/stdin', 'r');
  const known = new Set(Object.keys(globals));
  process.exit = (status) => (status || process.exitCode ? exit(1) : raise(EXIT));
  const next = () => {
    const line = Buffer.alloc(8192);
    const [input, ...words] = line.toString('utf8', 0, fs.readSync(control, line)).slice(0, -1).split('\t');
    process.argv.splice(2, Infinity, ...words);
    Object.keys(globals).filter((name) => !known.has(name)).forEach((name) => delete globals[name]);
    setStdin(input || exit(0));
    provide('stdin', () => fs.createReadStream(input));
    setImmediate(round, input);
  };
  process.on('beforeExit', () => {
    if (process.exitCode) exit(1);
    fs.writeSync(FORM === 'program' ? 1 : 3, '\0end of round\0');
    next();
  });
  next();
}

/** @type {Record<string, any>} */
const streams = {};
/** @type {(name: string, open: () => unknown) => void} replaces a stream of `process`, once it is used */
function provide(name, open) {
  if (streams[name]) streams[name].destroy();
  streams[name] = undefined;
  Object.defineProperty(process, name, { configurable: true, get: () => (streams[name] = streams[name] || open()) });
}

/** @param {any} error */
function crash(error) {
  if (error === EXIT || error === TEST) return;
  const isOwn = (/** @type {string} */ line) => !/node:|[( ]internal\//.test(line) && !line.includes(__dirname);
  const lines = String(Object(error).stack || error).split('\n');
  fs.writeFileSync(2, `${lines.filter((line) => !/^\s+at /.test(line) || isOwn(line)).join('\n')}\n`);
  if (Object(error).code !== 'ERR_ASSERTION') fs.writeSync(2, '\0crashed\n');
  exit(1);
}

async function main() {
  process.on('uncaughtException', crash).on('unhandledRejection', crash);
  // Node's own streams lose what a pipe has not taken yet at process.exit().
  ['stdout', 'stderr'].forEach((name, at) => provide(name, () => Object.assign(new (require('stream').Writable)({
    write: (bytes, _, done) => done(void (isLoading || fs.writeFileSync(at + 1, bytes))),
  }), { fd: at + 1 })));
  if (STACK) provide('stdin', () => fs.createReadStream('', { fd: 0 }));
  if (MODE === 'probe') return probe().then(() => exit(0));
  file = JSON.parse(fs.readFileSync(PREPARED, 'utf8'));
  const program = FORM === 'program' && compile(file.statements.join(''));
  if (MODE === 'rounds') return serve(program ? () => program() : call);
  return program ? program() : call(0).then(() => exit(0));
}

if (STACK && require('worker_threads').isMainThread) {
  const options = { argv: process.argv.slice(2), stdout: true, stderr: true, trackUnmanagedFds: false };
  const resourceLimits = { stackSizeMb: Number(STACK) / 2 ** 20 };
  new (require('worker_threads').Worker)(__filename, { ...options, resourceLimits }).on('exit', exit);
} else {
  main().catch(crash);
}
