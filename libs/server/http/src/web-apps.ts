import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { assetPrefix, commonErrors } from '@krapao/protocol';
import type { FastifyInstance } from 'fastify';

export interface WebApp {
  /** The routes that it owns, with both slashes: `/` or `/console/`. */
  path: string;
  /** Vite's output. */
  directory: string;
}

/** Serves each app's hashed assets for ever, and its page, never cached, for any of its routes. */
export async function serveWebApps(
  app: FastifyInstance,
  webApps: readonly WebApp[],
  product: string,
): Promise<void> {
  const pages: { path: string; html: string }[] = [];
  for (const { path, directory } of webApps) {
    const prefix = `${assetPrefix(product)}${path.slice(1)}assets/`;
    const html = await readFile(join(directory, 'index.html'), 'utf8');
    pages.push({ path, html: html.replaceAll('"./assets/', `"${prefix}`) });
    await app.register(fastifyStatic, {
      root: join(directory, 'assets'),
      prefix,
      preCompressed: true,
      immutable: true,
      maxAge: '365d',
      decorateReply: false,
    });
  }
  pages.sort((a, b) => b.path.length - a.path.length);

  app.setNotFoundHandler((request, reply) => {
    const [pathname = ''] = request.url.split('?');
    // A chunk that a deploy removed must fail as such, and not arrive as HTML.
    const isPage =
      ['GET', 'HEAD'].includes(request.method) && !/^\/api\/|\/assets\//.test(pathname);
    const page = pages.find(({ path }) => `${pathname}/`.startsWith(path));
    if (!isPage || !page) throw commonErrors.refusal('not_found');
    return reply
      .header('cache-control', 'no-cache')
      .type('text/html; charset=utf-8')
      .send(page.html);
  });
}
