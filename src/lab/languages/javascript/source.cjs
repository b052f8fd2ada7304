// Cuts a user's file into its top-level statements. Node's own parser tells where they end.
'use strict';

const vm = require('vm');

/** @type {(text: string) => boolean} whether it is whole statements, and ends outside a comment */
const compiles = (text) => {
  try {
    return ['', '/*\n*/'].every((end) => new vm.Script(`(async () => {${text}${end}})`));
  } catch {
    return false;
  }
};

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
  for (let end = 1; end < text.length; end++) {
    const [piece, rest] = [text.slice(0, end), text.slice(end)];
    const mayEnd = /[;}\n]/.test(text[end - 1]) && !/,\s*$/.test(piece.slice(-9));
    if (mayEnd && compiles(piece) && compiles(`${rest}\n`)) {
      const mayContinue = /^(\s|\/\/.*\n|\/\*[^]*?\*\/)*([-+([`]|\/[^/*])/.test(rest);
      if (mayContinue && compiles(`${piece}\n.x`)) continue;
      pieces.push(piece);
      [text, end] = [rest, 0];
    }
  }
  return [...pieces, `${text}\n`];
};
