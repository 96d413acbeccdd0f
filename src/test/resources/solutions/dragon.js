const numbers = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const grid = Array.from({ length: 101 }, () => Array(101).fill(0));
const dx = [1, 0, -1, 0], dy = [0, -1, 0, 1];
const ones = (v) => (v ? (v & 1) + ones(v >> 1) : 0);
for (let k = 0; k < numbers[0]; k++) {
  let [x, y, d, g] = numbers.slice(1 + 4 * k);
  grid[y][x]++;
  for (let i = 0; i < 2 ** g; i++) {
    const turn = (d + ones(i ^ (i >> 1))) % 4;
    x += dx[turn];
    y += dy[turn];
    grid[y][x]++;
  }
}
const on = (x, y) => grid[y][x] > 0;
let count = 0;
for (let y = 0; y < 100; y++) {
  for (let x = 0; x < 100; x++) {
    if (on(x, y) && on(x + 1, y) && on(x, y + 1) && on(x + 1, y + 1)) count++;
  }
}
console.log(count);
