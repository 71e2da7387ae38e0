import { useLanguage } from '@krapao/i18n';
import { institutionOf, type PayoutAccountView } from '../../contract';
import { useT } from '../texts';

export const STATUS_TONES = { pending: 'warning', approve: 'success', reject: 'danger' } as const;

export function useAccountText(): (account: PayoutAccountView) => {
  where: string;
  holder: string;
} {
  const t = useT();
  const language = useLanguage();
  return ({ bankCode, maskedNumber, prefix, firstName, lastName }) => ({
    where: `${institutionOf(bankCode)[language]} ${maskedNumber}`,
    holder:
      `${prefix === 'other' ? '' : t(`account.prefixes.${prefix}`)} ${firstName} ${lastName}`.trim(),
  });
}
