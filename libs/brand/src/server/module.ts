import type { Platform } from '@krapao/http';
import { createLibrary, type ModuleWithUploads } from '@krapao/media/server';
import { LOGO_UPLOAD } from '../contract';
import { brandCalls } from './calls';
import { followBrand } from './history';
import { serveLogos } from './logos';

export function brandModule(platform: Platform): ModuleWithUploads {
  return {
    name: 'brand',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: brandCalls(createLibrary(platform)),
    uploads: [LOGO_UPLOAD],
    async routes(app, { db }) {
      serveLogos(app, db);
      await followBrand(app, db);
    },
  };
}
