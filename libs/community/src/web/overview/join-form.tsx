import { Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { useErrorText, useLanguage } from '@krapao/i18n';
import { parsePromotionCode } from '@krapao/member/contract';
import type { Localized } from '@krapao/protocol';
import { Button, Notice, ScanButton, Sheet, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { checkCode, joinCommunity } from '../../contract/community';
import { useT } from '../texts';

/** People paste the whole invitation as often as they type its code. */
const codeIn = (text: string): string => /promo(?:=|%3D)(\w{6})\b/i.exec(text)?.[1] ?? text;

export function JoinForm(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [found, setFound] = useState<{ promotionCode: string; name: Localized }>();
  const join = useAction(joinCommunity);
  const failed = useErrorText(join.error);
  const form = useCallForm(checkCode, {
    defaultValues: { promotionCode: '' },
    keeps: ['promotionCode'],
    toInput: ({ promotionCode }) => ({ promotionCode: parsePromotionCode(promotionCode) }),
    refusals: { promotionCode: checkCode.errors },
    onSuccess({ name }, { promotionCode }) {
      join.reset();
      setFound({ name, promotionCode });
    },
  });
  const take = (text: string): void => form.setValue('promotionCode', codeIn(text));

  return (
    <Form form={form} gap={3}>
      <TextField
        label={t('join.code')}

        autoCapitalize="characters"
        autoComplete="off"
        {...form.field('promotionCode', {
          invalid: t('join.invalid'),
          onChange: ({ target }) => take(target.value),
        })}
        end={<ScanButton onRead={take} />}
      />
      <Button type="submit" variant="secondary">
        {t('join.action')}
      </Button>
      {found && (
        <Sheet title={t('join.action')} onClose={() => setFound(undefined)}>
          <Stack gap={4}>
            <p>{t('join.question', { name: found.name[language] })}</p>
            <Notice tone="danger">{failed}</Notice>
            <Button
              disabled={join.isPending || join.isSuccess}
              onClick={() => join.mutate({ promotionCode: found.promotionCode })}
            >
              {t('join.confirm')}
            </Button>
          </Stack>
        </Sheet>
      )}
    </Form>
  );
}
