// The user's file: prepared once by the probe, and compiled for each process.
'use strict';

const fs = require('fs');
const path = require('path');
const vm = require('vm');
const { FILE, IS_FUNCTION, OWN_FOLDER, OWN_PATH } = require('./protocol.cjs');

/**
 * `lines` holds the line on which each statement starts.
 * @typedef {{ isModule: boolean, mayBeCalled: boolean, statements: string[], lines: number[] }} File
 */
const PREPARED = `${FILE}.json`;

/** @type {(text: string, isModule: boolean) => (hooks?: object) => unknown} what runs the text with fresh variables */
function compile(text, isModule) {
  const parameters = ['exports', 'require', 'module', '__filename', '__dirname', '__judge'];
  const whole = isModule ? `return (async () => {"use strict";${text}\n})()` : text;
  const body = vm.compileFunction(whole, parameters, { filename: FILE });
  return (hooks) => {
    const own = /** @type {NodeModule} */ ({ exports: {} });
    const directory = path.dirname(OWN_PATH);
    const find = require('module').createRequire(`${OWN_FOLDER}/`);
    // `__dirname` is the directory of the run, and the modules lie beside the real file.
    const load = Object.assign((/** @type {string} */ name) => find(name.replace(directory, () => OWN_FOLDER)), find);
    // A file that is called has hooks, and is not the main one.
    load.main = hooks ? require.main : own;
    Object.keys(load.cache).forEach((name) => delete load.cache[name]);
    const meta = { url: `file://${OWN_PATH}`, dirname: directory, main: !hooks };
    return body.call(own.exports, own.exports, load, own, OWN_PATH, directory, { ...hooks, require: load, meta });
  };
}

/** @returns {File} */
function prepare() {
  const source = require('./source.cjs');
  let text = fs.readFileSync(FILE, 'utf8').replace(/^#!/, '//').replace(/\r\n?/g, '\n');
  let isModule = false;
  try {
    compile(text, isModule);
  } catch {
    isModule = true;
    text = source.withoutImports(text);
    compile(text, isModule);
  }
  const mayBeCalled = IS_FUNCTION && /\bsolution\b/.test(text);
  const statements = [...(mayBeCalled ? source.statements(text) : [text]), ''];
  const file = { isModule, mayBeCalled, statements, lines: source.firstLines(statements) };
  fs.writeFileSync(PREPARED, JSON.stringify(file));
  return file;
}

/** @returns {File} */
const readPrepared = () => JSON.parse(fs.readFileSync(PREPARED, 'utf8'));

module.exports = { compile, prepare, readPrepared };
