function solution(data) {
  const answer = [];
  const waiting = [];
  let now = 0;
  let coming = 0;
  while (answer.length < data.length) {
    while (coming < data.length && data[coming][1] <= now) waiting.push(data[coming++]);
    if (waiting.length > 0) {
      waiting.sort((left, right) => right[2] - left[2] || right[0] - left[0]);
      const [number, , pages] = waiting.pop();
      answer.push(number);
      now += pages;
    } else {
      now = Math.max(now + 1, data[coming][1]);
    }
  }
  return answer;
}
