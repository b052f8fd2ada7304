const digits = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const k = digits.pop();
let answer = '';
console.log(answer);
