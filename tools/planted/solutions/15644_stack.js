// Depth first with a stack. A position is entered again only by a shorter path.
const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n').slice(1);
const width = lines[0].length;
const grid = lines.join('');
const hole = grid.indexOf('O');
const ways = Object.entries({ U: -width, R: 1, D: width, L: -1 });

function roll(at, step) {
  while (at !== hole && grid[at + step] !== '#') at += step;
  return at;
}

const shortest = new Map();
const stack = [[grid.indexOf('R'), grid.indexOf('B'), '']];
let best = null;
while (stack.length > 0) {
  const [red, blue, path] = stack.pop();
  const key = `${red},${blue}`;
  if (path.length >= 10 || shortest.get(key) <= path.length) continue;
  shortest.set(key, path.length);
  for (const [letter, step] of ways) {
    let [r, b] = [roll(red, step), roll(blue, step)];
    if (b === hole) continue;
    if (r === hole) {
      if (best === null || path.length + 1 < best.length) best = path + letter;
      continue;
    }
    if (r === b) {
      if (Math.abs(r - red) > Math.abs(b - blue)) r -= step;
      else b -= step;
    }
    stack.push([r, b, path + letter]);
  }
}
console.log(best === null ? '-1' : `${best.length}\n${best}`);
