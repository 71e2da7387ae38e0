import { basename } from 'node:path';

const TABLE = /^const __vite__mapDeps=.*?(\[".*?"\]).*\n/;
const LOOK_UP = /__vite__mapDeps\((\[[\d,]*\])\)/g;

/**
 * Vite lists in the first bundle what each lazy screen imports, so that all of it is fetched at once.
 * No first screen needs those lists, and they grow with every route, so they move to a file that
 * nothing waits for. Until it comes, a screen's imports are fetched one step later.
 */
export const importLists = {
  name: 'import-lists',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const first = Object.values(bundle).find(
        ({ code = '', fileName }) => fileName.includes('/index-') && TABLE.test(code),
      );
      if (!first) throw new Error('Vite no longer writes its import lists as expected.');
      const files = JSON.parse(TABLE.exec(first.code)[1]);
      const lists = [];
      const code = first.code.replace(TABLE, '').replace(LOOK_UP, (_call, indexes) => {
        const list = JSON.parse(indexes).map((index) => files[index]);
        // A style sheet is loaded by its list alone, so that list cannot wait.
        if (list.some((file) => file.endsWith('.css'))) return JSON.stringify(list);
        return `importLists[${lists.push(list) - 1}]`;
      });
      const file = this.emitFile({
        type: 'asset',
        name: 'imports.json',
        source: JSON.stringify(lists),
      });
      const url = `new URL("${basename(this.getFileName(file))}",import.meta.url)`;
      const loading = `fetch(${url},{priority:"low"}).then(r=>r.json()).then(l=>importLists=l,()=>{})`;
      first.code = `let importLists=[];${loading};\n${code}`;
    },
  },
};
