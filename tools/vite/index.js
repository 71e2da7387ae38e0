import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { firstScreens } from './first-screens.js';
import { importLists } from './import-lists.js';
import { preloads } from './preloads.js';

const outDir = (name) => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));

/** Compresses once at build time, so that the server only picks a file. */
function precompress(directory) {
  return {
    name: 'precompress',
    writeBundle() {
      const assets = join(directory, 'assets');
      for (const name of readdirSync(assets).filter((file) => /\.(js|css|json|svg)$/.test(file))) {
        const content = readFileSync(join(assets, name));
        writeFileSync(join(assets, `${name}.br`), brotliCompressSync(content));
        writeFileSync(join(assets, `${name}.gz`), gzipSync(content, { level: 9 }));
      }
    },
  };
}

/** crypto-js's AES imports MD5 and SHA-1 to make a key from a passphrase. We always give it a key. */
const withoutPassphrases = {
  name: 'without-passphrases',
  load: (id) => (/\/crypto-js\/(evpkdf|md5)\.js$/.test(id) ? 'module.exports = {};' : null),
};

export function browserApp(name, { hasFirstScreens = false, commonParts } = {}) {
  const screens = hasFirstScreens ? firstScreens() : [];
  const groups = [
    { name: 'index', tags: ['$initial'] },
    ...(commonParts ? [{ name: 'common', test: commonParts }] : []),
    // Left alone, home is 34 files of a few hundred bytes. A group takes along what it imports, so
    // the widgets, which import least, come first.
    ...screens
      .filter(({ route }) => route === '/home')
      .sort((a, b) => a.sources.length - b.sources.length)
      .map(({ sources }, index) => ({
        name: `first-screen-${index}`,
        test: (id) => id.endsWith('.tsx') && sources.some((source) => id.endsWith(source)),
      })),
  ];
  return {
    // Relative, because the asset prefix holds PRODUCT, which is known only at run time.
    base: './',
    logLevel: 'warn',
    plugins: [
      react(),
      withoutPassphrases,
      ...(hasFirstScreens ? [importLists] : []),
      precompress(outDir(name)),
      preloads(outDir(name), screens),
    ],
    build: {
      outDir: outDir(name),
      emptyOutDir: true,
      manifest: true,
      assetsInlineLimit: 0,
      // `import()` asks for the chunk itself, and the first bundle is there already.
      modulePreload: {
        resolveDependencies: (chunk, files, { hostType }) =>
          files.filter(
            (file) => hostType === 'html' || (file !== chunk && !file.includes('/index-')),
          ),
      },
      // The first bundle lists every other, so their names are kept short.
      rolldownOptions: {
        // Or a part that loads later would import the whole screen that opens it.
        experimental: { chunkOptimization: { avoidRedundantChunkLoads: false } },
        output: { chunkFileNames: 'assets/[hash].js', codeSplitting: { groups } },
      },
      // The browser tests hold the budget, in compressed bytes.
      chunkSizeWarningLimit: 1000,
    },
  };
}

/** Each `*.task.ts` runs as a process of its own. `defineTask` looks for it beside its caller. */
export function taskEntries() {
  const root = fileURLToPath(new URL('../..', import.meta.url));
  const files = readdirSync(join(root, 'libs'), { recursive: true });
  const tasks = files.filter((file) => /(?<!\.test)\.task\.ts$/.test(file));
  return Object.fromEntries(tasks.map((file) => [basename(file, '.ts'), join(root, 'libs', file)]));
}

export function nodeApp(name, input) {
  const { dependencies } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
  return {
    logLevel: 'warn',
    // An installed package has only its dependencies, so whatever else is imported is bundled.
    ssr: { noExternal: true, external: Object.keys(dependencies) },
    build: {
      ssr: true,
      target: 'node20',
      outDir: outDir(name),
      emptyOutDir: true,
      sourcemap: true,
      rolldownOptions: { input, output: { chunkFileNames: '[name]-[hash].js' } },
    },
  };
}
