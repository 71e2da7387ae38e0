import { Box } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import type { Language } from '@krapao/protocol';
import { addMs, formatDate, formatHundredths } from '@krapao/thai';
import { ListRow } from '@krapao/ui';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Balance } from '../../contract/balance';
import { useT } from '../texts';

/** The last day of points that expire at that midnight. */
export const lastDayOf = (expiresAt: string, language: Language): string =>
  formatDate(addMs(new Date(expiresAt), -1), language);

export function PromoRow({ promoHundredths, promoExpiring: [next] }: Balance): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <ListRow
      to="/report_promo"
      icon={Sparkles}
      title={t('promo.title')}
      subtitle={
        next &&
        t('promo.next', {
          amount: formatHundredths(next.hundredths),
          day: lastDayOf(next.expiresAt, language),
        })
      }
      end={
        <Box as="span" textStyle="figure">
          {formatHundredths(promoHundredths)}
        </Box>
      }
    />
  );
}
