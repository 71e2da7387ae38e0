import type { TextRef, Texts } from '@krapao/i18n';
import type { AnyPath, StaffRole } from '@krapao/protocol';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';

/** What the frame serves itself: the first screen of the sidebar, and enrolment. */
export type FramePath = '/' | '/enrol';

export interface ConsoleScreen {
  /** What follows `/console`, as `/members` or `/members/:id`. Links are written the same way. */
  path: AnyPath;
  /** A `lazyScreen`. */
  screen: ComponentType;
  /** Who may open it, besides admins. The server checks each of its calls again. */
  roles: readonly StaffRole[];
  /** Its place in the sidebar, lower first. Left out for a screen that another leads to. */
  menu?: {
    label: TextRef;
    icon: LucideIcon;
    /** It also picks the heading above it: see `GROUPS` in `frame/menu.ts`. */
    order: number;
    /** How many things wait there. It must not poll, which would keep an idle session alive. */
    useCount?(): number | undefined;
  };
}

/** A library's console entry. */
export interface ConsoleDomain<Screens extends ConsoleScreen[] = ConsoleScreen[]> {
  /** The name of its server module. Where the server does not run that, the domain is left out. */
  name: string;
  texts: Pick<Texts, 'preload'>;
  /** Declare the domain as `ConsoleDomain<typeof screens>`, or no link to these passes the type check. */
  screens: Screens;
  /** What it adds to a member's page, below their details. Each is a `lazyPart`. */
  memberPanels?: ComponentType<{ memberId: string }>[];
  /** Labels for the actions that it passes to `recordAudit`. */
  auditActions?: Record<string, TextRef>;
}
