import type { CsvImport } from '@krapao/csv';
import Fastify from 'fastify';
import type { RouteContext, ServerModule } from '../../module';
import type { TestServer } from '../boot-server';

interface PlainRoutes {
  /** The paths of its downloads. */
  downloads: string[];
  imports: CsvImport[];
  others: string[];
}

/** What a module serves besides its calls. */
export async function plainRoutesOf(
  { db }: TestServer,
  { routes, downloads = [] }: ServerModule,
): Promise<PlainRoutes> {
  const app = Fastify();
  const found = new Map<string, CsvImport | undefined>();
  app.addHook('onRoute', ({ url, config }) => {
    found.set(url.replace('/api/v1/', ''), config?.import);
  });

  for (const download of downloads) download.serve(app, db);
  const downloadPaths = [...found.keys()];
  found.clear();
  // Nothing is requested of this app, so nobody is authenticated.
  await app.register(async (scope) => routes?.(scope, { db } as RouteContext));
  return {
    downloads: downloadPaths,
    imports: [...new Set(found.values())].filter((declared) => declared !== undefined),
    others: [...found.keys()].filter((path) => !found.get(path)),
  };
}
