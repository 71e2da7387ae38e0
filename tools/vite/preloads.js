import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/**
 * Writes `preloads.json`: for each route, the built files of the sources that match its patterns,
 * with all that they import. The server names them in that route's page.
 */
export function preloads(directory, patternsByRoute) {
  return {
    name: 'preloads',
    writeBundle(_options, bundle) {
      const names = Object.keys(bundle);
      function closure(files, found = new Set()) {
        for (const file of files)
          if (!found.has(file)) closure(bundle[file].imports ?? [], found.add(file));
        return found;
      }
      function matching(pattern) {
        const sourcesOf = ({ moduleIds, originalFileNames }) =>
          originalFileNames ?? moduleIds.filter((id) => !id.includes('?'));
        const files = names.filter((name) =>
          sourcesOf(bundle[name]).some((id) => pattern.test(id)),
        );
        if (files.length === 0) throw new Error(`No source matches the preload ${pattern}.`);
        return files;
      }
      const inEveryPage = closure(names.filter((name) => bundle[name].isEntry));
      const filesOf = (patterns) =>
        [...closure(patterns.flatMap(matching))]
          .filter((file) => !inEveryPage.has(file))
          .map((file) => basename(file));
      const routes = Object.entries(patternsByRoute).map(([route, all]) => [route, filesOf(all)]);
      writeFileSync(join(directory, 'preloads.json'), JSON.stringify(Object.fromEntries(routes)));
    },
  };
}
