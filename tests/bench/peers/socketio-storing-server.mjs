// Socket.IO with Wordhall's promise: each move is committed to SQLite, flushed and logged before its reply.
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { DatabaseSync } from 'node:sqlite';
import pino from 'pino';
import { Server } from 'socket.io';
import { guess, newGame, valid } from './game.mjs';

const folder = process.argv[process.argv.indexOf('--data') + 1];
mkdirSync(folder, { recursive: true });
const database = new DatabaseSync(`${folder}/games.db`);
database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  CREATE TABLE games (player INTEGER PRIMARY KEY, state TEXT NOT NULL)`);
const save = database.prepare('INSERT INTO games VALUES (?, ?) ON CONFLICT DO UPDATE SET state = excluded.state');
const log = pino(pino.destination({ sync: false }));

let players = 0;
const waiting = [];

// All the moves of one turn of the event loop share a commit.
function commit() {
  const moves = waiting.splice(0);
  database.exec('BEGIN');
  for (const { player, state } of moves) save.run(player, JSON.stringify(state));
  database.exec('COMMIT');
  for (const { socket, player, letter, state } of moves) {
    log.info({ event: 'letter_guessed', player, letter });
    socket.emit('state', state);
  }
}

const http = createServer();
new Server(http, { transports: ['websocket'], serveClient: false }).on('connection', (socket) => {
  const [player, game] = [++players, newGame()];
  socket.on('guess', (msg) => {
    if (valid(msg) && waiting.push({ socket, player, letter: msg.letter, state: guess(game, msg) }) === 1) setImmediate(commit);
  });
});
http.listen(0, '127.0.0.1', () => console.log(JSON.stringify({ event: 'server_started', port: http.address().port })));
