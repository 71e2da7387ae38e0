const LOGIN_PARAMETERS = ['code', 'state', 'liffClientId', 'liffRedirectUri'];

// A LIFF endpoint set to the asset prefix puts it before our routes, sometimes twice.
const ASSET_PREFIXES = /^(\/liff\/v1\/[^/]+)+/;

/** `target` if it is a path on this site, and otherwise null: a link must not lead elsewhere. */
export function ownPath(target: string | null): string | null {
  if (!target || !/^[/?#]/.test(target)) return null;
  try {
    const url = new URL(target, location.origin);
    const path = url.pathname.replace(ASSET_PREFIXES, '') || '/';
    return url.origin === location.origin && !path.startsWith('//')
      ? path + url.search + url.hash
      : null;
  } catch {
    return null;
  }
}

/** The route that an address stands for, without what LINE added to it. */
export function routeOf(href: string): string {
  const url = new URL(href);
  const redirect = url.searchParams.get('liff.state');
  // `code` and `state` are ours unless they came back from LINE's login.
  if (url.searchParams.has('liffClientId'))
    for (const name of LOGIN_PARAMETERS) url.searchParams.delete(name);
  for (const name of [...url.searchParams.keys()])
    if (name.startsWith('liff.')) url.searchParams.delete(name);
  return ownPath(redirect ?? url.pathname + url.search + url.hash) ?? '/';
}

/** The SDK cannot start on a query with a stray `%`, as in `?note=100%`. */
export function withDecodableQuery(href: string): string {
  const url = new URL(href);
  try {
    decodeURIComponent(url.search);
    return href;
  } catch {
    url.search = new URLSearchParams(url.search).toString();
    return url.href;
  }
}
