import type { QuickRead } from '@krapao/api-client';
import { preloadText } from '@krapao/i18n';
import type { PublicConfig } from '@krapao/protocol';
import { pathFor } from '../routing/next-route';
import type { Contributions, WebDomain } from '../web-domain';
import { loadAhead } from './lazy-screen';

const prepared = new Map<string, QuickRead[]>();

/** What `prepareRoute` gave for a path, once it has ended. */
export const readsOfPrepared = (path: string): QuickRead[] | undefined => prepared.get(path);

/**
 * Fetches the code and the texts of a route's screen, and of all that it lays out. Gives what they
 * will read first. It never fails, since a part that is missing says so where it is shown.
 */
export async function prepareRoute(
  all: readonly WebDomain[],
  config: PublicConfig,
  link: string,
): Promise<QuickRead[]> {
  const domains = all.filter(({ name }) => config.modules.includes(name));
  const [path = ''] = link.split(/[?#]/);

  async function prepare(component: object, owner?: WebDomain): Promise<QuickRead[]> {
    const texts = owner?.texts.preload();
    const { reads, laysOut = [] } = await loadAhead(component);
    const parts = await gather(laysOut.flatMap(prepareEach));
    await texts;
    return [...(reads?.(config) ?? []), ...parts];
  }

  const prepareEach = (kind: keyof Contributions): Promise<QuickRead[]>[] =>
    domains.flatMap((owner) =>
      (owner[kind] ?? []).map((part) =>
        'component' in part
          ? prepare(part.component, owner)
          : preloadText(part.label).then(() => []),
      ),
    );

  const companions = (): Promise<QuickRead[]>[] =>
    // They show nothing, and so need no texts.
    domains.flatMap(({ whileLoggedIn }) => (whileLoggedIn ? [prepare(whileLoggedIn)] : []));

  const isTab = domains.some(({ tabs = [] }) => tabs.some(({ to }) => to === path));
  const screens = domains.flatMap((owner) =>
    (owner.routes ?? [])
      .filter((route) => pathFor(route.path, config.product) === path)
      .flatMap(({ screen, access }) => [
        prepare(screen, owner),
        ...(access === 'protected' ? companions() : []),
      ]),
  );
  const reads = await gather([...screens, ...(isTab ? prepareEach('tabs') : [])]);
  prepared.set(path, reads);
  return reads;
}

async function gather(parts: Promise<QuickRead[]>[]): Promise<QuickRead[]> {
  return (await Promise.all(parts.map((part) => part.catch(() => [])))).flat();
}
