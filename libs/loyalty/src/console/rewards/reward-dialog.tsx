import { Image } from '@chakra-ui/react';
import { useCallForm } from '@krapao/form';
import { filePath } from '@krapao/media/contract';
import { PicturePicker, useFileUrl } from '@krapao/media/web';
import { BothLanguages, Dialog, FieldPair, useRequestSent } from '@krapao/staff/console';
import { parseAmount, parseWhole } from '@krapao/thai';
import { Skeleton } from '@krapao/ui';
import { type ReactNode, Suspense } from 'react';
import { useWatch } from 'react-hook-form';
import type { Choices } from '../../contract/audiences';
import { DETAILS_LENGTH, NAME_LENGTH } from '../../contract/fields';
import { createReward, requestStock, REWARD_PICTURE } from '../../contract/rewards';
import { FigureField, OneOf, useOptions } from '../parts/fields';
import { useT } from '../texts';

const CREDIT = 'credit';

export function RewardDialog({
  choices,
  onClose,
}: {
  choices: Choices;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const optionsOf = useOptions();
  const blank = { th: '', en: '' };
  const form = useCallForm(createReward, {
    defaultValues: {
      name: blank,
      details: blank,
      fileId: null as string | null,
      couponId: '',
      creditHundredths: '',
      priceHundredths: '',
      stock: '',
      perPerson: '1',
      minLevel: '0',
    },
    toInput: (typed) => ({
      ...typed,
      couponId: typed.couponId === CREDIT ? null : Number(typed.couponId),
      creditHundredths:
        typed.couponId === CREDIT ? (parseAmount(typed.creditHundredths) ?? NaN) : null,
      priceHundredths: parseAmount(typed.priceHundredths),
      stock: parseWhole(typed.stock),
      perPerson: parseWhole(typed.perPerson),
      minLevel: Number(typed.minLevel),
    }),
    refusals: { couponId: ['coupon_ends_first', 'credit_not_offered'] },
    onSuccess: useRequestSent(onClose),
  });
  const fileUrl = useFileUrl();
  const [gift, fileId] = useWatch({ control: form.control, name: ['couponId', 'fileId'] });
  const givesCredit = gift === CREDIT;
  const gifts = [{ value: CREDIT, label: t('rewards.credit') }, ...optionsOf(choices.coupons)];
  return (
    <Dialog title={t('rewards.add')} submitLabel={t('ask')} form={form} onClose={onClose}>
      <BothLanguages name="name" label={t('name')} maxLength={NAME_LENGTH} sideBySide />
      <BothLanguages
        name="details"
        label={t('details')}
        maxLength={DETAILS_LENGTH}
        sideBySide
        optional
      />
      {fileId && (
        <Image
          src={fileUrl(filePath(fileId, 'thumbnail'))}
          alt={t('rewards.picture')}
          h={20}
          alignSelf="start"
          borderRadius="md"
        />
      )}
      <Suspense fallback={<Skeleton h={12} />}>
        <PicturePicker
          purpose={REWARD_PICTURE}
          onUploaded={({ id }) => form.setValue('fileId', id)}
        />
      </Suspense>
      <FieldPair>
        <OneOf name="couponId" label={t('rewards.gives')} none={t('chooseOne')} options={gifts} />
        {givesCredit && <FigureField name="creditHundredths" label={t('rewards.howMuchCredit')} />}
        <FigureField name="priceHundredths" label={t('rewards.price')} />
        <FigureField name="stock" label={t('rewards.stock')} />
        <FigureField name="perPerson" label={t('rewards.perPerson')} />
        <OneOf name="minLevel" label={t('rewards.minLevel')} options={optionsOf(choices.levels)} />
      </FieldPair>
    </Dialog>
  );
}

export function StockDialog({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const t = useT();
  const form = useCallForm(requestStock, {
    defaultValues: { stock: '' },
    toInput: ({ stock }) => ({ id, stock: parseWhole(stock) }),
    onSuccess: useRequestSent(onClose),
  });
  return (
    <Dialog title={t('rewards.restock')} submitLabel={t('ask')} form={form} onClose={onClose}>
      <FigureField name="stock" label={t('rewards.howManyMore')} />
    </Dialog>
  );
}
