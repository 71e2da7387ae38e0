import { Box, Stack } from '@chakra-ui/react';
import type { CallForm } from '@krapao/form';
import { Button, Columns, IconButton, Panel, TextField } from '@krapao/ui';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { RECEIPT_LIMITS } from '../../contract/receipt';
import { EMPTY_LINE, type ReceiptValues } from './receipt-values';
import { useT } from './texts';

export function LineFields({ form }: { form: CallForm<ReceiptValues> }): ReactNode {
  const t = useT();
  const lines = form.getValues('lines');
  function setLines(change: (now: ReceiptValues['lines']) => ReceiptValues['lines']): void {
    form.clearErrors('lines');
    form.setValue('lines', change(form.getValues('lines')));
  }
  return (
    <>
      <Box textStyle="small" color="muted">
        {t('portionsHint')}
      </Box>
      {lines.map((_line, index) => {
        const number = index + 1;
        const at = `receipt.lines.${index}`;
        return (
          <Panel key={index}>
            <Stack gap={2}>
              <TextField
                label={t('dish', { number })}
                maxLength={RECEIPT_LIMITS.nameLength}
                autoComplete="off"
                end={
                  lines.length > 1 && (
                    <IconButton
                      icon={Trash2}
                      color="muted"
                      label={t('removeDish', { number })}
                      onClick={() =>
                        setLines((now) => now.filter((_other, place) => place !== index))
                      }
                    />
                  )
                }
                {...form.field(`lines.${index}.name`, {
                  at: `${at}.name`,
                  invalid: t('dishInvalid'),
                })}
              />
              <Columns count={2} gap={2}>
                <TextField
                  label={t('amount', { number })}
                  inputMode="decimal"
                  autoComplete="off"
                  {...form.field(`lines.${index}.amount`, {
                    at: `${at}.amountSatang`,
                    invalid: t('amountInvalid'),
                  })}
                />
                <TextField
                  label={t('portions', { number })}
                  inputMode="numeric"
                  autoComplete="off"
                  {...form.field(`lines.${index}.portions`, {
                    at: `${at}.portions`,
                    invalid: t('portionsInvalid', { most: RECEIPT_LIMITS.portions }),
                  })}
                />
              </Columns>
            </Stack>
          </Panel>
        );
      })}
      {lines.length < RECEIPT_LIMITS.lines && (
        <Button variant="secondary" onClick={() => setLines((now) => [...now, { ...EMPTY_LINE }])}>
          <Plus size={20} aria-hidden />
          {t('addDish')}
        </Button>
      )}
    </>
  );
}
