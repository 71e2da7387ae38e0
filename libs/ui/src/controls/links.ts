import type { AppLink } from '@krapao/protocol';
import type { ComponentProps, ReactNode } from 'react';
import * as router from 'react-router-dom';

/** The router's own parts, taking only a link that is served. The console has its own three. */
export interface Linking<To> {
  Link(props: Omit<ComponentProps<typeof router.Link>, 'to'> & { to: To }): ReactNode;
  Navigate(props: { to: To; replace?: boolean }): ReactNode;
  /** `-1` goes back a page. */
  useNavigate(): (to: To | -1, options?: router.NavigateOptions) => void | Promise<void>;
}

export const Link: Linking<AppLink>['Link'] = router.Link;
export const Navigate: Linking<AppLink>['Navigate'] = router.Navigate;
export const useNavigate = router.useNavigate as Linking<AppLink>['useNavigate'];
