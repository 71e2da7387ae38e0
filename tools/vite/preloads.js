import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/**
 * Writes `preloads.json`: for each route, the built files of its sources, with all that they
 * import. The server names them in that route's page.
 */
export function preloads(directory, screens) {
  return {
    name: 'preloads',
    writeBundle(_options, bundle) {
      const names = Object.keys(bundle);
      function closure(files, found = new Set()) {
        for (const file of files)
          if (!found.has(file)) closure(bundle[file].imports ?? [], found.add(file));
        return found;
      }
      function builtFrom(source) {
        const sourcesOf = ({ moduleIds, originalFileNames }) =>
          originalFileNames ?? moduleIds.filter((id) => !id.includes('?'));
        const files = names.filter((name) =>
          sourcesOf(bundle[name]).some((id) => id.endsWith(source)),
        );
        if (files.length === 0)
          throw new Error(`${source} is under firstScreens, but not in the app.`);
        return files;
      }
      const inEveryPage = closure(names.filter((name) => bundle[name].isEntry));
      const sourcesOfRoute = (route) =>
        screens.filter((screen) => screen.route === route).flatMap(({ sources }) => sources);
      const filesOf = (route) =>
        [...closure(sourcesOfRoute(route).flatMap(builtFrom))]
          .filter((file) => !inEveryPage.has(file))
          .map((file) => basename(file));
      const routes = screens.map(({ route }) => [route, filesOf(route)]);
      writeFileSync(join(directory, 'preloads.json'), JSON.stringify(Object.fromEntries(routes)));
    },
  };
}
