// Cuts a user's file into its top-level statements. A scan of its brackets finds where one may end,
// and Node's own parser confirms that.
'use strict';

const vm = require('vm');

const BLANK = /(?:\s+|\/\/.*|\/\*[^]*?\*\/)*/y;
const TOKEN = /"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*'|[\p{ID_Continue}$]+|\+\+|--|[^]/uy;
const REGEX = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\[\n])+\/\w*/y;
/** From a backtick or the `}` of a placeholder, to the next backtick or `${`. */
const TEMPLATE = /[`}](?:\\[^]|\$(?!\{)|[^`\\$])*(?:`|\$\{)/y;
const ENDS_A_VALUE = /[\p{ID_Continue}$"'`)\]]$|^(\+\+|--|\/.+)$/u;
const BEFORE_A_VALUE = /^(return|typeof|case|in|of|void|delete|throw|else|await|yield)$/;
const STARTS_NO_STATEMENT = /^([;,.?:=*%&|^<>/]|else|catch|finally|in|instanceof)$/;
/** After a value, these go on with its expression. */
const MAY_CONTINUE = /^([-+([]$|`)/;
/** Stands for the parentheses after `if` or `for`. They end no value, so a `/` after them starts a regex. */
const CONDITION = 'if (';

/** @type {(text: string) => boolean} whether it is whole statements */
const compiles = (text) => {
  try {
    return Boolean(new vm.Script(`(async () => {${text}\n})`));
  } catch {
    return false;
  }
};

/** @type {(pattern: RegExp, text: string, at: number) => string} */
const matchAt = (pattern, text, at) => {
  pattern.lastIndex = at;
  return (pattern.exec(text) || [''])[0];
};

/** @type {(token: string) => boolean} */
const endsAValue = (token) => ENDS_A_VALUE.test(token) && !BEFORE_A_VALUE.test(token);

/**
 * The gaps between tokens that lie outside all brackets.
 * @param {string} text
 * @returns {Generator<{ at: number, before: string, blank: string, after: string }>}
 */
function* outerGaps(text) {
  /** @type {string[]} */
  const open = [];
  let before = '';
  for (let at = 0; ;) {
    const blank = matchAt(BLANK, text, at);
    const start = at + blank.length;
    if (start >= text.length) return;
    const isTemplate = text[start] === '`' || (text[start] === '}' && open[open.length - 1] === '${');
    const special = isTemplate ? TEMPLATE : !endsAValue(before) && REGEX;
    /** @type {string} */
    const after = (special && matchAt(special, text, start)) || matchAt(TOKEN, text, start);
    if (open.length === 0) yield { at, before, blank, after };
    const closed = /^[)\]}]/.test(after) && open.pop();
    if (/^[([{]$/.test(after)) open.push(after === '(' && /^(if|for)$/.test(before) ? CONDITION : after);
    if (isTemplate && after.endsWith('${')) open.push('${');
    before = closed === CONDITION ? CONDITION : after;
    at = start + after.length;
  }
}

/** @type {(text: string) => string} the module as a script, line for line */
exports.withoutImports = (text) => text
  .replace(/^[ \t]*import\s*([\w$\s{},*]+?)\s*from\s*(['"].*?['"])/gm, (_, names, path) => `const ${
    names.replace(/\*\s*as\s/, '').replace(/\sas\s/g, ': ').replace(/\{[^}]*\}|[\w$]+/g, `$& = __judge.require(${path})`)}`)
  .replace(/^[ \t]*export\s+(default\s+(?=function\s+\w|class\s+\w)|(?!default))/gm, '')
  .replace(/^[ \t]*export\s+default\b/gm, 'exports.default =')
  .replace(/\bimport\.meta\b/g, '__judge.meta');

/** @type {(text: string) => string[]} */
exports.statements = (text) => {
  const pieces = [];
  let start = 0;
  for (const { at, before, blank, after } of outerGaps(text)) {
    const mayEnd = before === ';' || before === '}' || (endsAValue(before) && blank.includes('\n'));
    if (!mayEnd || STARTS_NO_STATEMENT.test(after)) continue;
    const piece = text.slice(start, at);
    const continues = MAY_CONTINUE.test(after) && (endsAValue(before) || compiles(`${piece}.x`));
    if (continues || !compiles(piece)) continue;
    pieces.push(piece);
    start = at;
  }
  return [...pieces, `${text.slice(start)}\n`];
};

/** @type {(statements: string[]) => number[]} the line on which each one's code starts */
exports.firstLines = (statements) => {
  const breaks = (/** @type {string} */ text) => text.split('\n').length - 1;
  let line = 1;
  return statements.map((text) => {
    const first = line + breaks(matchAt(BLANK, text, 0));
    line += breaks(text);
    return first;
  });
};
