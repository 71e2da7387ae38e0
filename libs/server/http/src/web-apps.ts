import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { assetPrefix, commonErrors, type PageConfig, type PublicConfig } from '@krapao/protocol';
import { currentBrand } from '@krapao/texts';
import type { FastifyInstance } from 'fastify';
import { brandedPage } from './branded-page';
import { html } from './html';

export interface WebApp {
  /** The routes that it owns, with both slashes: `/` or `/console/`. */
  path: string;
  /** Vite's output. */
  directory: string;
}

/** They mean something only on a page, and weigh more than many a chunk. */
const PAGE_HEADERS = ['content-security-policy', 'x-frame-options', 'origin-agent-cluster'];

/** The page's first paint needs none of them, so its style sheet goes first. */
const SCRIPTS = /<script type="module"|<link rel="modulepreload"/g;

const hintOf = (url: string): string =>
  url.endsWith('.js')
    ? `<link rel="modulepreload" crossorigin href="${url}">`
    : `<link rel="preload" as="fetch" crossorigin href="${url}">`;

/** Starting LINE stands between the first bundle and the first screen, so it gets a head start. */
function lineHints({ mockUrl }: PublicConfig['line'], mockScripts: string[]): string[] {
  return mockUrl
    ? [...mockScripts, `${mockUrl}/account`].map(hintOf)
    : ['<link rel="preconnect" crossorigin href="https://api.line.me">'];
}

type Page = (route: string, carried: PageConfig | undefined) => string;

/** The app's page, whose head has the configuration and the assets that the build lists for a route. */
async function readPage(directory: string, prefix: string): Promise<Page> {
  const read = (file: string): Promise<string> => readFile(join(directory, file), 'utf8');
  const page = (await read('index.html')).replaceAll('"./assets/', `"${prefix}`);
  const listed = JSON.parse(await read('preloads.json').catch(() => '{}')) as Record<
    string,
    string[]
  >;
  const urlsOf = (name: string): string[] => (listed[name] ?? []).map((file) => prefix + file);
  return (route, carried) => {
    const head = [
      carried ? html`<meta name="config" content="${JSON.stringify(carried)}" />`.markup : '',
      ...(carried && listed.lineMock ? lineHints(carried.config.line, urlsOf('lineMock')) : []),
      ...urlsOf(route).map(hintOf),
    ];
    return brandedPage(page, currentBrand())
      .replace('</head>', () => `${head.join('')}</head>`)
      .replaceAll(SCRIPTS, '$& fetchpriority="low"');
  };
}

/** Serves each app's hashed assets for ever, and its page, never cached, for any of its routes. */
export async function serveWebApps(
  app: FastifyInstance,
  webApps: readonly WebApp[],
  product: string,
  readConfig: () => Promise<PageConfig>,
): Promise<void> {
  const pages: { path: string; htmlOf: Page }[] = [];
  for (const { path, directory } of webApps) {
    const prefix = `${assetPrefix(product)}${path.slice(1)}assets/`;
    pages.push({ path, htmlOf: await readPage(directory, prefix) });
    await app.register(fastifyStatic, {
      root: join(directory, 'assets'),
      prefix,
      preCompressed: true,
      immutable: true,
      maxAge: '365d',
      decorateReply: false,
      setHeaders: ({ raw }) => PAGE_HEADERS.forEach((name) => raw.removeHeader(name)),
    });
  }
  pages.sort((a, b) => b.path.length - a.path.length);

  app.setNotFoundHandler(async (request, reply) => {
    const [pathname = ''] = request.url.split('?');
    // A chunk that a deploy removed must fail as such, and not arrive as HTML.
    const isPage =
      ['GET', 'HEAD'].includes(request.method) && !/^\/api\/|\/assets\//.test(pathname);
    const page = pages.find(({ path }) => `${pathname}/`.startsWith(path));
    if (!isPage || !page) throw commonErrors.refusal('not_found');
    // With the database away the page still opens, asks for itself, and says what is wrong.
    const carried = await readConfig().catch(() => undefined);
    return reply
      .header('cache-control', 'no-cache')
      .type('text/html; charset=utf-8')
      .send(page.htmlOf(pathname, carried));
  });
}
