import { chakra, Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useErrorText, useLanguage } from '@krapao/i18n';
import { parsePromotionCode } from '@krapao/member/contract';
import { Button, Notice, ScanButton, Sheet, TextField } from '@krapao/ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { checkCode, joinCommunity } from '../../contract/community';
import { useT } from '../texts';

/** People paste the whole invitation as often as they type its code. */
const codeIn = (text: string): string => /promo(?:=|%3D)(\w{6})\b/i.exec(text)?.[1] ?? text;

export function JoinForm(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [typed, setTyped] = useState('');
  const [isInvalid, setInvalid] = useState(false);
  const check = useAction(checkCode);
  const join = useAction(joinCommunity);
  const refused = useErrorText(check.error);
  const failed = useErrorText(join.error);
  const promotionCode = parsePromotionCode(typed);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setInvalid(!promotionCode);
    join.reset();
    if (promotionCode) check.mutate({ promotionCode });
  }

  return (
    <chakra.form onSubmit={submit} noValidate display="grid" gap={3}>
      <TextField
        label={t('join.code')}
        value={typed}
        onChange={({ target }) => setTyped(codeIn(target.value))}
        autoCapitalize="characters"
        autoComplete="off"
        error={isInvalid ? t('join.invalid') : refused}
        end={<ScanButton onRead={(text) => setTyped(codeIn(text))} />}
      />
      <Button type="submit" variant="secondary">
        {t('join.action')}
      </Button>
      {check.data && (
        <Sheet title={t('join.action')} onClose={check.reset}>
          <Stack gap={4}>
            <p>{t('join.question', { name: check.data.name[language] })}</p>
            <Notice tone="danger">{failed}</Notice>
            <Button
              disabled={join.isPending || join.isSuccess}
              onClick={() => join.mutate(check.variables)}
            >
              {t('join.confirm')}
            </Button>
          </Stack>
        </Sheet>
      )}
    </chakra.form>
  );
}
