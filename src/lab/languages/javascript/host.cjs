// Runs a user's JavaScript file. It follows the protocol in languages/mod.rs.
'use strict';

const fs = require('fs');
const path = require('path');
const vm = require('vm');
const play = require('./function.js');

const { JUDGE_FILE: FILE = '', JUDGE_FORM: wanted = '', JUDGE_MODE: mode } = process.env;
const { JUDGE_OWN_PATH: OWN_PATH = '', JUDGE_FOLDERS: FOLDERS = '' } = process.env;
const END_OF_ROUND = '\0end of round\0';
/** The user's `solution` gets this name, so that calls from the top level can be held back. */
const RENAMED = 'solut1on';
const EXIT = Symbol('process.exit');

let rounds = '';
const source = fs.readFileSync(FILE, 'utf8').replace(/^#!/, '//');
const code = source.replace(/(["'])(?:\\.|.)*?\1|`(?:\\.|[^\\`])*`|\/\*[^]*?\*\/|\/\/.*/g, '""');
/** @type {Record<string, any>} */
const globals = globalThis;
const exit = process.exit;

/** @returns {boolean} whether there is a `solution` that can take the wanted arguments */
function hasSolution() {
  const [form, ...depths] = wanted.split(' ');
  const declared = /\bfunction\s+solution\s*\(([^)]*)\)/;
  const assigned = /\bsolution\s*=\s*(?:function\b[^(]*\(([^)]*)\)|\(([^)]*)\)\s*=>|(\w+)\s*=>)/;
  const definitions = [...code.matchAll(RegExp(`${declared.source}|${assigned.source}`, 'g'))];
  return form === 'function' && definitions.some((found) => {
    const list = found.slice(1).join('').replace(/[[{].*?[\]}]/g, 'pattern');
    const parameters = list.split(',').filter((parameter) => parameter.trim());
    const required = parameters.filter((parameter) => !/=|\.\.\./.test(parameter)).length;
    return required <= depths.length && (depths.length <= parameters.length || list.includes('...'));
  });
}

/**
 * @param {string} text
 * @returns {(isMain: boolean, expose?: (get: () => Function) => void) => void} runs it afresh
 */
function compile(text) {
  const parameters = ['exports', 'require', 'module', '__filename', '__dirname', '__expose'];
  const body = vm.compileFunction(text, parameters, { filename: FILE });
  return (isMain, expose) => {
    const own = { exports: {} };
    const main = isMain ? own : module;
    const load = Object.assign(require('module').createRequire(`${FOLDERS.split('\n')[0]}/`), { main });
    Object.keys(load.cache).forEach((name) => delete load.cache[name]);
    body.call(own.exports, own.exports, load, own, OWN_PATH, path.dirname(OWN_PATH), expose);
  };
}

/** @returns {(input: number | string) => void} loads the file, less its own tests, and calls it */
function caller() {
  const strict = /^\s*(["'])use strict\1/m.test(source) ? '"use strict";' : '';
  const getter = `() => typeof ${RENAMED} === 'undefined' ? solution : ${RENAMED}`;
  const renamed = source.replace(/^((?:function|const|let|var)\s+)solution\b/gm, `$1${RENAMED}`);
  const load = compile(`${strict}__expose(${getter});${renamed}`);
  return (input) => {
    const lines = fs.readFileSync(input, 'utf8');
    let isTesting = /stdin|readFileSync/.test(code);
    let find = () => globals.solution;
    globals.solution = () => { isTesting = true; };
    try {
      load(false, (get) => { find = get; });
    } catch (error) {
      // What follows a test may depend on it.
      if (!isTesting) throw error;
    }
    globals.solution = find();
    fs.writeFileSync(3, play(globals.solution, lines));
  };
}

/**
 * @param {() => void} round runs once for each line on stdin, and until nothing is left to do
 * @param {number} answers the descriptor on which a round's end is marked
 */
function serve(round, answers) {
  const control = fs.openSync('/dev/stdin', 'r');
  const known = new Set(Object.keys(globals));
  /** @type {fs.ReadStream | undefined} */
  let stdin;
  const open = () => (stdin = stdin || fs.createReadStream(rounds));
  Object.defineProperty(process, 'stdin', { get: open });
  process.exit = (status) => { throw status || process.exitCode ? exit(1) : EXIT; };
  const next = () => {
    const line = Buffer.alloc(8192);
    const words = line.toString('utf8', 0, fs.readSync(control, line)).slice(0, -1).split('\t');
    rounds = words[0] || exit(0);
    process.argv.splice(2, Infinity, ...words.slice(1));
    Object.keys(globals).filter((name) => !known.has(name)).forEach((name) => delete globals[name]);
    if (stdin) stdin.destroy();
    stdin = undefined;
    fs.closeSync(0);
    fs.openSync(rounds, 'r');
    setImmediate(round);
  };
  process.on('beforeExit', () => {
    if (process.exitCode) exit(1);
    fs.writeSync(answers, END_OF_ROUND);
    next();
  });
  next();
}

process.on('uncaughtException', (/** @type {any} */ error) => {
  if (error === EXIT) return;
  const lines = String(Object(error).stack || error).split(RENAMED).join('solution').split('\n');
  console.error(lines.filter((line) => !/^\s+at /.test(line) || !/node:|[( ]internal\//.test(line) && (line.includes(FILE) || !line.includes(__dirname))).join('\n'));
  exit(1);
});
// Otherwise, what a pipe has not taken yet is lost at process.exit().
for (const stream of /** @type {any[]} */ ([process.stdout, process.stderr])) {
  if (stream._handle) stream._handle.setBlocking(true);
}

const isCalled = hasSolution();
if (mode === 'probe') {
  compile(source);
  console.log(isCalled ? 'called' : 'program');
} else if (isCalled) {
  const call = caller();
  if (mode === 'rounds') {
    serve(() => call(rounds), 3);
  } else {
    call(0);
    exit(0);
  }
} else {
  const load = compile(source);
  if (mode === 'rounds') serve(() => load(true), 1);
  else load(true);
}
