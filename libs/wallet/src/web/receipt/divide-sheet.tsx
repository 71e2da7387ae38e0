import { Form, useCallForm } from '@krapao/form';
import { parseWhole } from '@krapao/thai';
import { Button, Sheet, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { type Itemised, RECEIPT_LIMITS } from '../../contract/receipt';
import { divideDish } from '../../contract/receipt-calls';
import { useT } from './texts';

interface DivideSheetProps {
  requestId: string;
  line: number;
  dish: Itemised['lines'][number];
  onClose(): void;
}

export function DivideSheet({ requestId, line, dish, onClose }: DivideSheetProps): ReactNode {
  const t = useT();
  const form = useCallForm(divideDish, {
    defaultValues: { portions: String(dish.portions) },
    toInput: ({ portions }) => ({ requestId, line, portions: parseWhole(portions) }),
    refusals: { portions: ['dish_paid', 'portions_ticked', 'share_too_small'] },
    onSuccess: onClose,
  });
  return (
    <Sheet title={t('divide', { name: dish.name })} onClose={onClose}>
      <Form form={form}>
        <TextField
          label={t('divideInto')}
          hint={t('divideHint')}
          inputMode="numeric"
          autoComplete="off"
          {...form.field('portions', {
            invalid: t('portionsInvalid', { most: RECEIPT_LIMITS.portions }),
          })}
        />
        <Button type="submit">{t('save')}</Button>
      </Form>
    </Sheet>
  );
}
