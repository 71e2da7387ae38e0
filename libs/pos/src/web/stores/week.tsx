import { DetailList } from '@krapao/ui';
import type { ReactNode } from 'react';
import { ALL_DAY, type OpeningHours, type Shift, WEEKDAYS } from '../../contract/hours';
import { useT } from '../texts';

export function Week({ hours }: { hours: OpeningHours }): ReactNode {
  const t = useT();

  function textOf(shift: Shift | undefined): string {
    if (!shift) return t('hours.off');
    if (shift.opens === ALL_DAY.opens && shift.closes === ALL_DAY.closes) return t('hours.allDay');
    const span = `${shift.opens} – ${shift.closes}`;
    return shift.closes > shift.opens ? span : t('hours.overnight', { span });
  }
  return (
    <DetailList
      rows={WEEKDAYS.map((day) => ({ label: t(`day.${day}`), value: textOf(hours[day]) }))}
    />
  );
}
