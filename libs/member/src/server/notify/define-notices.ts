import type { Localized } from '@krapao/protocol';
import type { TextValues } from '@krapao/texts';

/** What a notice is about, as a member would sort them. */
export type NoticeKind = 'security' | 'money_out' | 'money_in' | 'account' | 'purchases' | 'social';

export interface Notice {
  /** As `wallet.transferSent`. A listener may store it, so do not rename one. */
  name: string;
  kind: NoticeKind;
  text: Localized;
}

/**
 * Declares all that a library tells members, each with its kind. Their words are under `notices` in
 * the locale files of `t`. Gives the function that makes one, for `notifyMember`.
 */
export function defineNotices<Name extends string>(
  library: string,
  t: (key: `notices.${NoInfer<Name>}`, values?: TextValues) => Localized,
  kinds: Record<Name, NoticeKind>,
): (name: Name, values?: TextValues) => Notice {
  return (name, values) => ({
    name: `${library}.${name}`,
    kind: kinds[name],
    text: t(`notices.${name}`, values),
  });
}
