import type { AppLink, Localized } from '@krapao/protocol';
import type { TextValues } from '@krapao/texts';

/** What a notice is about, as a member would sort them. */
export type NoticeKind = 'security' | 'money_out' | 'money_in' | 'account' | 'purchases' | 'social';

/** What a notice about moved value shows as a card. Its `link` leads to the slip. */
export interface NoticeReceipt {
  amount: Localized;
  /** In baht's or points' hundredths. Tiny amounts are pushed only a few times a day. */
  hundredths: number;
  party: Localized;
  reference: string;
  about?: Localized;
  fee?: Localized;
  /** It cost its sender nothing, so two members could repeat it without end. */
  isTransfer?: true;
  /** What the payer's points are worked out from. */
  sale?: { category: string; bonusSatang: number; pointsSatang: number };
}

export interface Notice {
  /** The screen that it is about. */
  link?: AppLink;
  receipt?: NoticeReceipt;
  /** As `wallet.transferSent`. A listener may store it, so do not rename one. */
  name: string;
  kind: NoticeKind;
  text: Localized;
}

/**
 * Declares all that a library tells members, each with its kind. Their words are under `notices` in
 * the locale files of `t`. Gives the function that makes one, for `notifyMember`.
 * Its third argument says which screen it is about, and what its receipt shows. Without a
 * `link`, a notice leads to the library's `home`.
 */
export function defineNotices<Name extends string>(
  library: string,
  t: (key: `notices.${NoInfer<Name>}`, values?: TextValues) => Localized,
  kinds: Record<Name, NoticeKind>,
  home?: AppLink,
): (name: Name, values?: TextValues, more?: Pick<Notice, 'link' | 'receipt'>) => Notice {
  return (name, values, more) => ({
    ...(home && { link: home }),
    ...more,
    name: `${library}.${name}`,
    kind: kinds[name],
    text: t(`notices.${name}`, values),
  });
}
