// 15671: recursion that flips as it goes, and undoes a line that turns out to be open.
const [moves, ...numbers] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const board = ['......', '......', '..WB..', '..BW..', '......', '......'].map((row) => [...row]);
const ways = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

function closes(r, c, down, right, own) {
  const disc = board[r]?.[c] ?? '.';
  if (disc === '.') return false;
  if (disc === own) return true;
  board[r][c] = own;
  if (closes(r + down, c + right, down, right, own)) return true;
  board[r][c] = disc;
  return false;
}

for (let turn = 0; turn < moves; turn++) {
  const [r, c] = [numbers[2 * turn] - 1, numbers[2 * turn + 1] - 1];
  const own = 'BW'[turn % 2];
  board[r][c] = own;
  for (const [down, right] of ways) closes(r + down, c + right, down, right, own);
}
const text = board.map((row) => row.join('')).join('\n');
const count = (colour) => text.split(colour).length - 1;
console.log(`${text}\n${count('B') > count('W') ? 'Black' : 'White'}`);
