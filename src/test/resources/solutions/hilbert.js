const numbers = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const known = new Map();
function spot(n, house) {
  const key = n + ' ' + house;
  if (known.has(key)) return known.get(key);
  let x = 0, y = 0, rest = house - 1;
  for (let s = 1; s < 2 ** n; s *= 2, rest >>= 2) {
    const right = (rest >> 1) & 1, down = (rest ^ right) & 1;
    if (!down && right) [x, y] = [s - 1 - x, s - 1 - y];
    if (!down) [x, y] = [y, x];
    x += s * right;
    y += s * down;
  }
  known.set(key, [x, y]);
  return [x, y];
}
const lines = [];
for (let t = 0; t < numbers[0]; t++) {
  const [n, a, b] = numbers.slice(1 + 3 * t, 4 + 3 * t);
  const p = spot(n, a), q = spot(n, b);
  lines.push(Math.round(10 * Math.hypot(p[0] - q[0], p[1] - q[1])));
}
console.log(lines.join('\n'));
