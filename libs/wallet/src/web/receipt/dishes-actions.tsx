import { refreshAfter, useAction } from '@krapao/api-client';
import { useBrand, useLanguage } from '@krapao/i18n';
import { share } from '@krapao/line';
import { flexCard } from '@krapao/protocol';
import { formatBaht, formatDateTime } from '@krapao/thai';
import { Button, showError, useNavigate, usePermanentLink, useSharing } from '@krapao/ui';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { walletErrors } from '../../contract/errors';
import { costOfTicks, type Itemised } from '../../contract/receipt';
import { tickDishes } from '../../contract/receipt-calls';
import type { RequestView } from '../../contract/requests';
import { useShareDraft } from '../store';
import { useT } from './texts';
import { namesOf, type Ticking } from './use-ticks';

function SendBill({ request }: { request: RequestView }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const uri = usePermanentLink(request.shareLink ?? null);
  const tell = useSharing();
  const brand = useBrand();

  function send(): Promise<void> {
    const caption = t('asks', { name: request.requester[language] });
    const amount = formatBaht(request.totalSatang);
    const altText = `${caption} ${amount}`;
    const card = flexCard(brand, language, {
      altText,
      caption,
      amount,
      text: request.note,
      rows: [{ label: t('until'), value: formatDateTime(request.expiresAt, language) }],
      buttons: [{ type: 'uri', label: t('tickAndPay'), uri }],
    });
    return tell(share([card], `${altText}\n${uri}`));
  }
  return (
    <Button disabled={!uri} onClick={send}>
      <Send size={20} aria-hidden />
      {t('send')}
    </Button>
  );
}

interface DishesActionProps {
  request: RequestView;
  receipt: Itemised;
  ticking: Ticking;
}

/** Saving the ticks keeps those portions for the viewer, so nobody can take them during the PIN. */
export function DishesAction({ request, receipt, ticking }: DishesActionProps): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const tick = useAction(tickDishes);
  const { requestId, requester, toCardNo, note, feeSatang, isOwn } = request;
  const { mine, isChanged } = ticking;
  if (isOwn && !isChanged) return <SendBill request={request} />;

  async function save(): Promise<void> {
    const { share: made } = await tick.mutateAsync({ requestId, ticks: mine });
    if (!made) return ticking.forget();
    // A dish was divided again since the screen was read, so the button gave another price.
    if (made.amountSatang !== costOfTicks(receipt, mine))
      throw walletErrors.refusal('share_changed', { amount: formatBaht(made.amountSatang) });
    useShareDraft.save({
      requestId,
      requester,
      toCardNo,
      note,
      feeSatang,
      ...made,
      dishes: namesOf(receipt, mine),
    });
    await navigate('/request?pay');
  }
  async function explain(error: unknown): Promise<void> {
    await Promise.all([showError(error), refreshAfter(tickDishes)]);
  }
  const hasAny = mine.some((portions) => portions > 0);
  function label(): string {
    if (isOwn) return t('saveMine');
    if (hasAny) return t('pay', { amount: formatBaht(costOfTicks(receipt, mine)) });
    return t(isChanged ? 'clear' : 'payNothing');
  }
  return (
    <Button
      disabled={tick.isPending || !(hasAny || isChanged)}
      onClick={() => save().catch(explain)}
    >
      {label()}
    </Button>
  );
}
