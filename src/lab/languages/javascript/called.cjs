// A file that is called: its top level is run a statement at a time, less what reads or exits.
'use strict';

const fs = require('fs');
const { compile } = require('./file.cjs');
const play = require('./function.cjs');
const { ANSWERS, ARITY, EXIT, IS_INTERACTIVE, MODE, MUST_BE_CALLED, raise } = require('./protocol.cjs');
const { forbidStdin, mute } = require('./streams.cjs');

/** @typedef {import('./file.cjs').File} File */

const DECLARATION = /^(\s|\/\/.*\n|\/\*[^]*?\*\/)*(const|let|class|function|async)\b/;
const USE_STRICT = /^(\s|\/\/.*\n|\/\*[^]*?\*\/)*(["'])use strict\2/;
const KEYWORD = /^(const|let|var|for|of|in|if|else|new|function|return|require|solution)$/;
/** @type {Set<string>} The variables of skipped statements. It lasts from round to round, as blanked statements do. */
const unreliable = new Set();

/** @type {(error: any) => string | undefined} why the error shows that a statement is not for the site */
function readsOrExits(error) {
  if (typeof error === 'symbol') return error.description;
  if (!Object(error).syscall) return undefined;
  return error.code === 'EISDIR' ? 'it reads stdin' : `it opens ${JSON.stringify(error.path)}`;
}

/** @type {(text: string) => string[]} the names in the code, less properties, keywords and globals */
const variables = (text) => (text.match(/(?<![.\w$])[a-z_$][\w$]*/gi) || [])
  .filter((name) => !(name in globalThis) && !KEYWORD.test(name));

/** @type {(file: File, index: number, error: unknown) => void} notes a failed statement, or else crashes */
function skip(file, index, error) {
  const used = variables(file.statements[index]);
  const why = readsOrExits(error) || (used.some((name) => unreliable.has(name)) && 'it needs a skipped line');
  if (why) {
    used.forEach((name) => unreliable.add(name));
    fs.writeSync(2, `\0skipped ${file.lines[index]} ${why}\n`);
  } else if (MODE === 'probe') {
    fs.writeSync(2, `\0failed ${file.lines[index]} ${String(error).split('\n')[0]}\n`);
  } else {
    raise(error);
  }
}

/** @type {(text: string) => boolean} whether the statement calls `solution` with what a skipped line was to read */
const passesOn = (text) => /\bsolution\b/.test(text) && variables(text).some((name) => unreliable.has(name));

/** @type {(statements: string[]) => string} the file with a hook before each statement, and a `try` around it */
function withHooks(statements) {
  const hooked = statements.map((text, index) => {
    const reach = `;__judge.reach(${index}, () => solution);`;
    // A declaration cannot be in a `try`.
    if (DECLARATION.test(text)) return reach + text;
    return `${reach}try{__judge.check();${text}}catch(e){__judge.skip(e)}`;
  });
  return (USE_STRICT.test(statements[0]) ? '"use strict";' : '') + hooked.join('');
}

/**
 * Runs the top level. If a declaration fails, it is blanked, and the top level is run afresh.
 * @param {File} file
 * @param {(solution: any) => void} watch gets each function that `solution` comes to be
 * @returns {Promise<any>} the last of those functions
 */
async function load(file, watch) {
  let index = 0;
  /** @type {any} */
  let solution;
  /** @type {(reached: number, get: () => any) => void} */
  const reach = (reached, get) => {
    index = reached;
    try {
      if (get() === solution || typeof get() !== 'function') return;
      solution = get();
      watch(solution);
    } catch { /* It is not defined yet. */ }
  };
  const check = () => {
    if (!solution) return;
    if (passesOn(file.statements[index])) raise(new Error());
    if (!/^\s*[\w.(]*\bsolution\(/.test(file.statements[index])) return;
    fs.writeSync(2, `\0remark line ${file.lines[index]} calls solution first, as on the site\n`);
  };
  const realExit = process.exit;
  process.exit = () => raise(EXIT);
  mute(!IS_INTERACTIVE);
  try {
    const run = compile(withHooks(file.statements), file.isModule);
    await run({ reach, check, skip: (/** @type {unknown} */ error) => skip(file, index, error) });
    return solution;
  } catch (error) {
    if (!file.statements[index].trim()) raise(error);
    skip(file, index, error);
    file.statements[index] = file.statements[index].replace(/.+/g, '');
    return await load(file, watch);
  } finally {
    process.exit = realExit;
    mute(false);
  }
}

/** @param {File} file */
async function probe(file) {
  fs.writeSync(ANSWERS, 'program\n');
  if (!file.mayBeCalled) return;
  forbidStdin();
  await load(file, (solution) => {
    // `length` leaves out the parameters from the first default on. Any other length suggests that
    // `solution` is a stdin program's helper.
    const takesMore = solution.length < ARITY && /^[^(=]*\([^)]*(=|\.\.\.)/.test(solution);
    const fits = takesMore || solution.length === ARITY || MUST_BE_CALLED;
    fs.writeSync(ANSWERS, fits ? 'called\n' : 'program\n');
  });
}

/** @type {(file: File, input: number | string) => Promise<void>} */
async function call(file, input) {
  const lines = fs.readFileSync(input, 'utf8');
  forbidStdin();
  fs.writeFileSync(ANSWERS, play(await load(file, () => {}), lines));
}

module.exports = { call, probe };
