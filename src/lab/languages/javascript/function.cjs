// Calls `solution` with the arguments, which are JSON, one a line, and gives its result so.
'use strict';

/**
 * @param {string} line
 * @returns {unknown} the value, with a BigInt for each integer that a number cannot hold
 */
function read(line) {
  if (!/\d{16}/.test(line)) return JSON.parse(line);
  const isExact = (/** @type {string} */ token) => BigInt(Number(token)) === BigInt(token);
  const marked = line.replace(/"(?:\\.|[^"\\])*"|[-\d][-+.e\d]*/g, (token) =>
    /[".e]/.test(token) || isExact(token) ? token : `{"digits":"${token}"}`);
  const [, big] = /(?<!\\)"digits":"(-?\d+)"/.exec(marked) || [];
  if (big) require('fs').writeSync(2, `\0remark ${big} was passed as a BigInt, since a number cannot hold it\n`);
  return JSON.parse(marked, (_, value) => (value.digits ? BigInt(value.digits) : value));
}

/**
 * @param {any} value
 * @returns {string}
 */
function write(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[${Array.from(/** @type {any[]} */ (value), write).join(',')}]`;
  }
  if (typeof value === 'string') return JSON.stringify(value);
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    return Math.abs(value) > 2 ** 63 ? value.toExponential() : String(BigInt(value));
  }
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}

/**
 * @param {Function} solution
 * @param {string} lines
 * @returns {string}
 */
module.exports = (solution, lines) => `${write(solution(...lines.split('\n').slice(0, -1).map(read)))}\n`;
