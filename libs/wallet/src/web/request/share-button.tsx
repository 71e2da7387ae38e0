import { useBrand, useLanguage } from '@krapao/i18n';
import { share } from '@krapao/line';
import { flexCard } from '@krapao/protocol';
import { formatBaht, formatDateTime } from '@krapao/thai';
import { Button, usePermanentLink, useSharing } from '@krapao/ui';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { type RequestView, sumOfShares } from '../../contract';
import { useT } from '../texts';

/** Sends the request to chats that the member picks, as a card. Outside LINE it copies the link. */
export function ShareButton({ request }: { request: RequestView }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const uri = usePermanentLink(request.shareLink ?? null);
  const tell = useSharing();
  const brand = useBrand();

  function send(): Promise<void> {
    const open = request.shares.filter(({ status }) => status === 'open');
    const [first] = open;
    const isEven = open.every(({ amountSatang }) => amountSatang === first?.amountSatang);
    const amount = formatBaht(isEven ? (first?.amountSatang ?? 0) : sumOfShares(open));
    const caption = t(isEven && open.length > 1 ? 'request.asksEach' : 'request.asks', {
      name: request.requester[language],
    });
    const altText = `${caption} ${amount}`;
    const rows = open.map(({ position, name, amountSatang }) => ({
      label: name || t('request.share', { position }),
      value: formatBaht(amountSatang),
    }));
    const until = { label: t('request.until'), value: formatDateTime(request.expiresAt, language) };
    const buttons = [{ type: 'uri' as const, label: t('request.payShare'), uri }];
    const card = flexCard(brand, language, {
      altText,
      caption,
      amount,
      text: request.note,
      rows: [...(isEven ? [] : rows), until],
      buttons,
    });
    return tell(share([card], `${altText}\n${uri}`));
  }

  return (
    <Button disabled={!uri} onClick={send}>
      <Send size={20} aria-hidden />
      {t('request.send')}
    </Button>
  );
}
