// What the lab tells the host. See languages/mod.rs.
'use strict';

const [FORM, ...DEPTHS] = (process.env.JUDGE_FORM || '').split(' ');
const UNKNOWN_DEPTH = '-1';

module.exports = {
  FILE: process.env.JUDGE_FILE || '',
  OWN_PATH: process.env.JUDGE_OWN_PATH || '',
  OWN_FOLDER: (process.env.JUDGE_FOLDERS || '').split('\n')[0],
  MODE: process.env.JUDGE_MODE,
  IS_INTERACTIVE: 'JUDGE_INTERACTIVE' in process.env,
  IS_PROGRAM: FORM === 'program',
  IS_FUNCTION: FORM === 'function',
  ARITY: DEPTHS.length,
  /** Without a signature the cases are `.args`, which only a function can take. */
  MUST_BE_CALLED: DEPTHS.includes(UNKNOWN_DEPTH),
  /** The descriptor on which a driver answers. */
  ANSWERS: 3,
  /** Thrown to stop the user's code, by `process.exit`. */
  EXIT: Symbol('it exits'),
  /** @type {(error: unknown) => never} */
  raise: (error) => { throw error; },
};
