import { Form, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import type { SourceChoice } from '@krapao/payments/contract';
import { SourceChooser } from '@krapao/payments/web';
import { formatBaht, formatMobile, parseMobile } from '@krapao/thai';
import {
  Button,
  Chips,
  ChoiceField,
  Screen,
  SelectField,
  TextField,
  useNavigate,
} from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { type MobileOffer, SELLERS, topUpMobile } from '../../contract';
import { RecentOrders } from '../receipt/recent-orders';
import { useTopUpDraft } from '../store';
import { useT } from '../texts';
import { CommonAmounts, wholeBaht } from './common-amounts';

const FORM = 'top-up-form';

export function TopUpForm({ offer: { networks, numbers } }: { offer: MobileOffer }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const earlier = useTopUpDraft().draft?.input;
  const [choice, setChoice] = useState<SourceChoice>();
  const knownAs = (typed: string): MobileOffer['numbers'][number] | undefined =>
    numbers.find(({ mobile }) => mobile === (parseMobile(typed) ?? typed.replaceAll('-', '')));

  const form = useCallForm(topUpMobile, {
    defaultValues: {
      mobile: formatMobile(earlier?.mobile ?? ''),
      network: String(earlier?.network ?? ''),
      amountSatang: String(earlier?.amountSatang ?? ''),
    },
    keeps: ['mobile', 'network', 'amountSatang'],
    toInput: (typed) => ({
      mobile: knownAs(typed.mobile)?.mobile ?? parseMobile(typed.mobile),
      network: typed.network,
      amountSatang: Number(typed.amountSatang),
    }),
    later: ['choice', 'pinCode'],
    send(input) {
      if (!choice || !network) return undefined;
      useTopUpDraft.save({
        input: { ...input, choice, feeSatang: network.feeSatang },
        networkName: network.name,
      });
      return navigate('/mobile_top_up?step=confirm');
    },
  });
  const typed = form.watch();
  const network = networks.find((one) => one.network === typed.network);
  const sold = network?.amountsSatang ?? [];
  const amountSatang = sold.find((satang) => satang === Number(typed.amountSatang)) ?? 0;
  const set = (name: keyof typeof typed, value: string): void =>
    form.setValue(name, value, { shouldValidate: true });

  function recallNetwork(mobile: string): void {
    const remembered = knownAs(mobile)?.network;
    if (remembered) set('network', remembered);
  }

  const next = (
    <Button type="submit" form={FORM} disabled={amountSatang > 0 && !choice}>
      {t('next')}
    </Button>
  );
  return (
    <Screen title={t('mobile.title')} footer={next}>
      <Form id={FORM} form={form}>
        <TextField
          label={t('mobile.number')}
          type="tel"
          autoComplete="off"
          {...form.field('mobile', {
            invalid: t('errors.mobile_invalid'),
            onChange: ({ target }) => recallNetwork(target.value),
          })}
        />
        {numbers.length > 0 && (
          <Chips
            label={t('mobile.numbers')}
            options={numbers.map(({ mobile, isOwn }) => ({
              value: mobile,
              label: isOwn ? t('mobile.own') : formatMobile(mobile),
            }))}
            value={knownAs(typed.mobile)?.mobile ?? ''}
            onChange={(mobile) => {
              set('mobile', formatMobile(mobile));
              recallNetwork(mobile);
            }}
          />
        )}
        <ChoiceField
          label={t('mobile.network')}
          options={networks.map((one) => ({ value: one.network, label: one.name[language] }))}
          {...form.field('network', {
            invalid: t('mobile.chooseNetwork'),
            // By its value, since a recalled network is checked before this renders again.
            check: (value) =>
              !networks.some((one) => one.network === value) && t('mobile.chooseNetwork'),
          })}
        />
        {network && (
          <>
            <SelectField
              label={t('rows.amount')}
              hint={
                network.feeSatang > 0
                  ? t('feeHint', { fee: formatBaht(network.feeSatang) })
                  : t('noFee')
              }
              value={amountSatang || ''}
              {...form.field('amountSatang', {
                check: (value) => !sold.includes(Number(value)) && t('mobile.chooseAmount'),
              })}
            >
              <option value="">{t('mobile.chooseAmount')}</option>
              {sold.map((satang) => (
                <option key={satang} value={satang}>
                  {wholeBaht(satang)}
                </option>
              ))}
            </SelectField>
            <CommonAmounts
              sold={sold}
              chosen={amountSatang}
              onChoose={(satang) => set('amountSatang', String(satang))}
            />
            <SourceChooser
              seller={SELLERS.mobile}
              amountSatang={amountSatang && amountSatang + network.feeSatang}
              initial={earlier?.choice}
              onChange={setChoice}
            />
          </>
        )}
      </Form>
      <RecentOrders kind="mobile" />
    </Screen>
  );
}
