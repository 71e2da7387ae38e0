import { useCall } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { useErrorText } from '@krapao/i18n';
import { Button, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { CODE_LENGTH, parseInvitationCode, type Kind } from '../../contract/fields';
import { previewCode, type Offer } from '../../contract/joining';
import { useT } from '../texts';
import { OfferPanel } from './offer-panel';

/** The code lives in the address, so a typed one and a link take the same way. */
export function CodeEntry({ kind, invited }: { kind: Kind; invited: Offer[] }): ReactNode {
  const t = useT();
  const [params, setParams] = useSearchParams();
  const asked = params.get('code');
  const code = parseInvitationCode(asked ?? '');

  const {
    data: offer,
    error,
    refetch,
  } = useCall(previewCode, { code: code ?? '' }, { enabled: !!code });
  const refused = useErrorText(error);

  const form = useCallForm(previewCode, {
    defaultValues: { code: asked ?? '' },
    toInput: (typed) => ({ code: parseInvitationCode(typed.code) }),
    send: (_input, typed) =>
      typed.code === asked ? refetch() : setParams(typed, { replace: true }),
  });
  const invalid = t('join.invalid', { length: CODE_LENGTH });
  const field = form.field('code', { invalid });

  return (
    <>
      <Form form={form} gap={3}>
        <TextField
          label={t('join.code')}
          hint={t(`${kind}.codeHint`)}
          placeholder="XXXXX-XXXXX"
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          textStyle="figure"
          {...field}
          error={field.error ?? (asked !== null && !code ? invalid : refused)}
        />
        <Button type="submit" variant={offer || invited.length > 0 ? 'secondary' : 'primary'}>
          {t('join.check')}
        </Button>
      </Form>
      {code && offer && !error && !invited.some(({ corpId }) => corpId === offer.corpId) && (
        <OfferPanel offer={offer} code={code} />
      )}
    </>
  );
}
