import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { pauses } from './pauses.js';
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

export function browserApp(name, { preloaded = {}, together = [], pauseBefore = [] } = {}) {
  const groups = [
    { name: 'index', tags: ['$initial'] },
    ...together.map((test, index) => ({ name: `together-${index}`, test })),
  ];
  return {
    // Relative, because the asset prefix holds PRODUCT, which is known only at run time.
    base: './',
    logLevel: 'warn',
    plugins: [
      react(),
      pauses(pauseBefore),
      precompress(outDir(name)),
      preloads(outDir(name), preloaded),
    ],
    build: {
      outDir: outDir(name),
      emptyOutDir: true,
      manifest: true,
      assetsInlineLimit: 0,
      // The first bundle lists every other, so their names are kept short.
      rolldownOptions: {
        output: { chunkFileNames: 'assets/[hash].js', codeSplitting: { groups } },
      },
      // The browser tests hold the budget, in compressed bytes.
      chunkSizeWarningLimit: 1000,
    },
  };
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
      rolldownOptions: { input },
    },
  };
}
