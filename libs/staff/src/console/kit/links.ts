import type { ConsoleLink } from '@krapao/protocol';
import type { Linking } from '@krapao/ui';
import * as router from 'react-router-dom';

export const Link: Linking<ConsoleLink>['Link'] = router.Link;
export const Navigate: Linking<ConsoleLink>['Navigate'] = router.Navigate;
export const useNavigate = router.useNavigate as Linking<ConsoleLink>['useNavigate'];

/** A link as a whole address, to send to somebody. */
export function useAbsoluteLink(link: ConsoleLink): string {
  return location.origin + router.useHref(link);
}
