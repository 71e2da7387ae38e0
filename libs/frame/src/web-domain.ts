import type { QuickRead } from '@krapao/api-client';
import type { TextRef, Texts } from '@krapao/i18n';
import type { AnyPath, AppLink, PublicConfig } from '@krapao/protocol';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';

export interface DomainRoute {
  /** Matched exactly. `{product}` stands for the product's name. */
  path: AnyPath;
  /** A protected route needs a stored session token. Its calls are checked by the server. */
  access: 'public' | 'protected';
  screen: ComponentType;
  /** Opens without LINE login. Such a screen links onward with a plain `<a>`, which starts LINE. */
  withoutLine?: true;
}

/** What a screen or a widget may say of itself, as properties, to be ready before it is shown. */
export interface Needs {
  /** What it reads first. These go in one request with those of the rest of its screen. */
  reads?(config: PublicConfig): QuickRead[];
  /** The contributions that it shows. */
  laysOut?: readonly (keyof Contributions)[];
}

/** Lower comes first. Leave gaps, so that another domain can fit between. */
interface Ordered {
  order: number;
}

export interface NavItem extends Ordered {
  to: AppLink;
  label: TextRef;
  icon: LucideIcon;
}

/** The headings under More, in their order. */
export const MENU_SECTIONS = [
  'card',
  'shops',
  'points',
  'business',
  'ai',
  'account',
  'help',
] as const;

export interface MenuItem extends NavItem {
  section: (typeof MENU_SECTIONS)[number];
  /** Gives the reason when this member cannot use the service. */
  useUnavailable?(): TextRef | undefined;
}

export interface SettingsItem extends NavItem {
  /** It goes under Services, where the rest go under Account and security. */
  ofService?: true;
}

export interface QuickAction extends NavItem {
  /** True while it is of no use to this member. */
  useHidden?(): boolean;
}

export interface Widget extends Ordered {
  component: ComponentType;
}

/** What a member is about to approve with their PIN. */
export interface PendingOutflow {
  kind: 'transfer' | 'withdrawal' | 'payment';
  asset: 'baht' | 'points';
  /** In hundredths, with any fee. */
  amount: number;
  toMemberId?: string;
  toCardNo?: string;
  /** The code in a store's QR. */
  toStoreCode?: string;
}

/** Shown on a review screen. Its main button waits until each of these has said that it may go ahead. */
export interface OutflowNotice extends Ordered {
  component: ComponentType<{ outflow: PendingOutflow; onVerdict(mayGoAhead: boolean): void }>;
}

/** A link under every slip. */
export interface SlipLink extends Ordered {
  label: TextRef;
  to(reference: string): AppLink;
}

/** What a domain offers for another to lay out. */
export interface Contributions {
  tabs: NavItem[];
  homeWidgets: Widget[];
  /** Small buttons in Home's title bar. */
  homeActions: Widget[];
  quickActions: QuickAction[];
  outflowNotices: OutflowNotice[];
  slipLinks: SlipLink[];
}

/** The same for long lists, which the first screen does not need. `web/menus.ts` exports them. */
export interface Menus {
  menuItems: MenuItem[];
  settingsItems: SettingsItem[];
  reportLinks: NavItem[];
}

/** A library's web entry. It is in the first bundle, so all that it shows is a `lazyScreen`. */
export interface WebDomain<
  Routes extends DomainRoute[] = DomainRoute[],
> extends Partial<Contributions> {
  /** The name of its server module. Where the server does not run that, the domain is left out. */
  name: string;
  texts: Pick<Texts, 'preload'>;
  /** Declare the domain as `WebDomain<typeof routes>`, or no link to these passes the type check. */
  routes?: Routes;
  menus?(): Promise<Partial<Menus>>;
  /** Mounted while there is a session, on whatever route. It renders nothing. */
  whileLoggedIn?: ComponentType;
}
