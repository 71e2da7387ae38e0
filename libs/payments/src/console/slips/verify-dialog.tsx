import { chakra } from '@chakra-ui/react';
import { useCallForm } from '@krapao/form';
import { useFileUrl } from '@krapao/media/web';
import { Dialog } from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { SelectField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { verifySlip, type SlipRow } from '../../contract/finance';
import { useT } from '../texts';

const BANKS = {
  SCB: '014',
  BBL: '002',
  KBank: '004',
  KTB: '006',
  ttb: '011',
  CIMB: '022',
  UOB: '024',
  Krungsri: '025',
  GSB: '030',
  GHB: '033',
  BAAC: '034',
  TISCO: '067',
  KKP: '069',
  'LH Bank': '073',
};

export function VerifyDialog({ slip, onClose }: { slip: SlipRow; onClose(): void }): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  const form = useCallForm(verifySlip, {
    defaultValues: { sendingBank: '014', transRef: '' },
    toInput: (read) => ({ ...read, slipId: slip.id }),
    onSuccess: onClose,
  });
  const { picture, payment } = slip;
  return (
    <Dialog
      title={t('slips.dialog', { amount: formatBaht(payment.amountSatang - payment.pointsSatang) })}
      submitLabel={t('slips.verify')}
      form={form}
      onClose={onClose}
    >
      {picture && (
        <a href={fileUrl(picture.full)} target="_blank" rel="noreferrer">
          <chakra.img src={fileUrl(picture.full)} alt={t('slips.picture')} maxH="42dvh" mx="auto" />
        </a>
      )}
      <SelectField label={t('slips.bank')} {...form.field('sendingBank')}>
        {Object.entries(BANKS).map(([name, code]) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </SelectField>
      <TextField
        label={t('slips.transRef')}
        maxLength={60}
        {...form.field('transRef', { required: true })}
      />
    </Dialog>
  );
}
