/** @type {(N: number, M: number, L: number) => void} */
function init(N, M, L) {
}

/** @type {(mTime: number, mCarNo: string) => string | null} the location, or null if there is none */
function enter(mTime, mCarNo) {
  return null;
}

/** @type {(mTime: number, mCarNo: string) => number} */
function pullout(mTime, mCarNo) {
  return -1;
}

/** @type {(mTime: number, mStr: string) => string[]} whole plates */
function search(mTime, mStr) {
  return [];
}

// SWEA has no JavaScript, so this plays the part of its main.
const lines = require('fs').readFileSync(0, 'utf8').split('\n').filter((line) => line.trim());
let index = 0;
const next = () => lines[index++].trim().split(/\s+/);
const [cases, mark] = next();
for (let number = 1; number <= Number(cases); number++) {
  const commands = Number(next()[0]);
  const [, N, M, L] = next().map(Number);
  init(N, M, L);
  let isRight = true;
  for (let command = 1; command < commands; command++) {
    const [code, time, text, ...answer] = next();
    let expected = answer.join(' ');
    let got;
    if (code === '200') {
      const location = enter(Number(time), text);
      got = location === null ? '0' : `1 ${location}`;
    } else if (code === '300') {
      got = String(pullout(Number(time), text));
    } else {
      expected = answer.slice(1).map((prefix) => prefix + text).join(' ');
      got = search(Number(time), text).join(' ');
    }
    if (isRight && got !== expected) {
      console.error(`case ${number}: ${code} ${time} ${text}: expected "${expected}", got "${got}"`);
      isRight = false;
    }
  }
  console.log(`#${number} ${isRight ? mark : 0}`);
}
