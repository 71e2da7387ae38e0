import { useLanguage } from '@krapao/i18n';
import { formatTime } from '@krapao/thai';
import { ListRow } from '@krapao/ui';
import { ArrowDownLeft, ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entry } from '../../contract/entries';
import { Signed } from '../reports/parts';
import { useT } from '../texts';

export function EntryRow({
  id,
  type,
  at,
  from,
  to,
  note,
  amountHundredths,
  transactionId,
}: Entry): ReactNode {
  const t = useT();
  const language = useLanguage();
  const cameIn = amountHundredths > 0;
  const other = (cameIn ? from : to)?.name[language];
  return (
    <ListRow
      to={`/report_point_detail?id=${id}`}
      icon={cameIn ? ArrowDownLeft : ArrowUpRight}
      tone={cameIn ? 'success' : 'brand'}
      title={t(`type.${type}`)}
      subtitle={
        transactionId
          ? [formatTime(at, language), other].filter(Boolean).join(' · ')
          : (note ?? other)
      }
      end={<Signed amount={amountHundredths} />}
    />
  );
}
