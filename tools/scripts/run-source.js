import { resolve } from 'node:path';
import { createServer, createServerModuleRunner } from 'vite';

// Calls a TypeScript file's default export with the remaining arguments. Through Vite, because
// server modules gather their migrations with `import.meta.glob`.
const vite = await createServer({
  configFile: false,
  logLevel: 'warn',
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const runner = createServerModuleRunner(vite.environments.ssr, { hmr: false });
const [file, ...args] = process.argv.slice(2);
await (await runner.import(resolve(file))).default(args);
process.exit();
