import { fileURLToPath } from 'node:url';
import { createServer, createServerModuleRunner } from 'vite';

// Through Vite, because server modules gather their migrations with `import.meta.glob`.
const vite = await createServer({
  configFile: false,
  logLevel: 'warn',
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const runner = createServerModuleRunner(vite.environments.ssr, { hmr: false });
const file = fileURLToPath(new URL(`${process.argv[2]}.ts`, import.meta.url));
await (await runner.import(file)).default();
process.exit();
