import type { RichMenu } from '@krapao/messaging';
import type { AppLink, LineAction, Localized } from '@krapao/protocol';
import type { Topic } from '../chat/intent';
import { ASK } from '../chat/respond';
import type { Context } from '../context';
import { t } from '../texts';

export const MENU_WIDTH = 2500;
const ROW_HEIGHT = 843;
const COLUMNS = 3;

/** Outlines on a grid of 24. A menu's first tile has the logo instead. */
const ICONS = {
  home: null,
  join: null,
  scan: 'M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M6 12h12',
  transfer: 'M4 8h16l-4-4M20 16H4l4 4',
  request: 'M5 3h14v18l-3.5-2-3.5 2-3.5-2L5 21zM9 11h6M12 7.5v.1M12 14.5v.1',
  balance: 'M3 6h18v13H3zM3 10h18M6 15h4',
  inbox: 'M6 17v-7a6 6 0 0 1 12 0v7M4 17h16M10 21h4',

  shop: 'M5 8h14l1 13H4zM9 11V6a3 3 0 0 1 6 0v5',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 2.5 2.5v1.5M12 17v.1',
};

/** Each leads to a route, or asks the chat about a topic. */
type Tile = { name: keyof typeof ICONS } & ({ link: AppLink } | { topic: Topic });

const TILES = {
  guest: [
    { name: 'join', link: '/' },
    { name: 'shop', link: '/products' },
    { name: 'help', topic: 'help' },
  ],
  member: [
    { name: 'home', link: '/' },
    { name: 'scan', link: '/scan_qr' },
    { name: 'transfer', link: '/transfer' },
    { name: 'balance', topic: 'balance' },
    { name: 'request', link: '/request' },
    { name: 'inbox', link: '/inbox' },
  ],
} satisfies Record<string, Tile[]>;

export type MenuKind = keyof typeof TILES;

export interface MenuLayout {
  menu: RichMenu;
  /** In the order of the menu's areas. One picture serves both languages. */
  tiles: { icon: string | null; label: Localized; bounds: RichMenu['areas'][number]['bounds'] }[];
}

/** Tells our menus from any that the operator has made in LINE's own manager. */
export const MENU_NAME_PREFIX = 'member-app ';

export function layOut({ linkTo }: Context, kind: MenuKind): MenuLayout {
  const width = Math.floor(MENU_WIDTH / COLUMNS);
  const tiles = TILES[kind].map((tile: Tile, index) => {
    const label = t(`menu.${tile.name}`);
    const action: LineAction =
      'link' in tile
        ? { type: 'uri', label: label.en, uri: linkTo(tile.link) }
        : { type: 'postback', label: label.en, data: ASK + tile.topic, displayText: label.th };
    const bounds = {
      x: (index % COLUMNS) * width,
      y: Math.floor(index / COLUMNS) * ROW_HEIGHT,
      width,
      height: ROW_HEIGHT,
    };
    return { icon: ICONS[tile.name], label, bounds, action };
  });
  const menu = {
    size: { width: MENU_WIDTH, height: (tiles.length / COLUMNS) * ROW_HEIGHT },
    selected: true,
    name: MENU_NAME_PREFIX + kind,
    chatBarText: t('menu.bar').th,
    areas: tiles.map(({ bounds, action }) => ({ bounds, action })),
  };
  return { menu, tiles };
}
