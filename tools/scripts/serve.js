import { once } from 'node:events';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { root, run, startKrapao } from './run.js';

// `nx serve <domain>`: the member app with hot reload, and a demo that restarts on a change.
const domains = [...new Set(['auth', 'home', process.argv[2]])];
const port = Number(process.env.PORT ?? 4200);
const apiPort = port + 1;
const env = {
  PORT: String(apiPort),
  PUBLIC_URL: `http://127.0.0.1:${port}`,
  DOMAINS: domains.join(),
  DATA_DIR: process.env.DATA_DIR ?? join(root, '.data', `serve-${process.argv[2]}`),
};

run('nx run-many --target build --output-style=static');

let demo;
async function stopDemo() {
  if (demo?.kill()) await once(demo, 'exit');
}
let restarting = Promise.resolve();
const watcher = await build({ root: join(root, 'apps/api'), build: { watch: {} } });
watcher.on('event', ({ code }) => {
  if (code !== 'END') return;
  restarting = restarting.then(stopDemo).then(() => (demo = startKrapao(['demo'], env)));
});

const served = ['/api', '/config.json', '/sandbox', '/console', '/liff'];
const proxy = Object.fromEntries(served.map((path) => [path, `http://127.0.0.1:${apiPort}`]));
const server = { host: '127.0.0.1', port, strictPort: true, proxy };
await (await createServer({ root: join(root, 'apps/shell'), server })).listen();

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => stopDemo().then(() => process.exit()));
}
