// As text, since the server imports no screen. The browser's route checks read them the same way.
const ROUTE_TABLES = import.meta.glob<string>('../../../libs/*/src/web/routes.tsx', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** For a link that staff type, which no type check sees. Like the router, it ignores case and a last slash. */
export function appPathTest(product = 'krapao'): (path: string) => boolean {
  const plain = (path: string): string => path.toLowerCase().replace(/\/$/, '');
  const served = Object.values(ROUTE_TABLES)
    .flatMap((table) => [...table.matchAll(/path: '(\/.*?)'/g)])
    .map(([, path = '']) => plain(path.replace('{product}', product)));
  return (path) => served.includes(plain(path));
}
