import { once } from 'node:events';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { root, startKrapao } from './run.js';

// `nx serve <domain>`: both apps with hot reload, and a demo that restarts on a change.
const domains = [...new Set(['auth', 'home', process.argv[2]])];
const port = Number(process.env.PORT ?? 4200);
const apiPort = port + 1;
const env = {
  PORT: String(apiPort),
  PUBLIC_URL: `http://127.0.0.1:${port}`,
  DOMAINS: domains.join(),
  DATA_DIR: process.env.DATA_DIR ?? join(root, '.data', `serve-${process.argv[2]}`),
  KRAPAO_BEHIND_VITE: '1',
};
const appAt = (name) => join(root, 'apps', name);

let demo;
async function stopDemo() {
  if (demo?.kill()) await once(demo, 'exit');
}
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => stopDemo().then(() => process.exit()));
}

/** The console, on the member app's port. It starts at its first request. */
const staffConsole = {
  name: 'staff-console',
  configureServer({ middlewares, httpServer }) {
    const server = { middlewareMode: true, hmr: { server: httpServer } };
    let starting;
    middlewares.use((request, response, next) => {
      if (!/^\/console(\/|$)/.test(request.url)) return next();
      starting ??= createServer({ root: appAt('console'), base: '/console/', server });
      starting.then((vite) => vite.middlewares(request, response, next), next);
    });
  },
};

const served = ['/api', '/config.json', '/healthz', '/sandbox'];
const proxy = Object.fromEntries(served.map((path) => [path, `http://127.0.0.1:${apiPort}`]));
const server = { host: '127.0.0.1', port, strictPort: true, proxy };
await (await createServer({ root: appAt('shell'), server, plugins: [staffConsole] })).listen();

// The demo needs both bundles, so it waits while either is being built or is broken.
const unready = new Set(['api', 'sandbox']);
let restarting = Promise.resolve();
async function restartDemo() {
  await stopDemo();
  if (unready.size === 0) demo = startKrapao(['demo'], env);
}
for (const name of [...unready]) {
  const watcher = await build({ root: appAt(name), build: { watch: {} } });
  watcher.on('event', ({ code }) => {
    if (code === 'BUNDLE_START') unready.add(name);
    if (code !== 'BUNDLE_END') return;
    unready.delete(name);
    if (unready.size === 0) restarting = restarting.then(restartDemo);
  });
}
