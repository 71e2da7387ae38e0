import { Hourglass } from 'lucide-react';
import { Box } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { addMs, formatDate, formatHundredths } from '@krapao/thai';
import { ListRow, Panel, Section } from '@krapao/ui';
import { Sparkles, TicketPercent } from 'lucide-react';
import type { ReactNode } from 'react';
import type { listOffers } from '../../contract/campaigns';
import { useT } from '../texts';

/** Promotional points with their next expiry, what is on its way, and the way to the member's coupons. */
export function Earnings({ promo, pending }: CallOutput<typeof listOffers>): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [next] = promo.expiring;
  const figure = (text: string): ReactNode => (
    <Box as="span" textStyle="figure" flexShrink={0}>
      {text}
    </Box>
  );
  return (
    <>
      <Panel py={0}>
        <ListRow
          to="/report_promo"
          icon={Sparkles}
          title={t('promo.title')}
          subtitle={
            next &&
            t('promo.next', {
              points: formatHundredths(next.hundredths),
              day: formatDate(addMs(new Date(next.expiresAt), -1), language),
            })
          }
          end={figure(formatHundredths(promo.hundredths))}
        />
        <ListRow to="/my_coupons" icon={TicketPercent} title={t('coupons.title')} />
      </Panel>
      {pending.length > 0 && (
        <Section title={t('promo.pending')}>
          <Panel py={0}>
            {pending.map(({ id, name, hundredths, until }) => (
              <ListRow
                key={id}
                icon={Hourglass}
                tone="warning"
                title={name[language]}
                subtitle={t(`promo.until.${until}`)}
                end={figure(
                  hundredths > 0 ? `+${formatHundredths(hundredths)}` : t('promo.aCoupon'),
                )}
              />
            ))}
          </Panel>
        </Section>
      )}
    </>
  );
}
