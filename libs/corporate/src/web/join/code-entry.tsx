import { chakra } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { Button, TextField } from '@krapao/ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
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
  const [typed, setTyped] = useState(asked ?? '');
  const {
    data: offer,
    error,
    refetch,
  } = useCall(previewCode, { code: code ?? '' }, { enabled: !!code });
  const refused = useErrorText(error);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (code && typed === asked) void refetch();
    else setParams({ code: typed }, { replace: true });
  }

  return (
    <>
      <chakra.form onSubmit={submit} noValidate display="grid" gap={3}>
        <TextField
          label={t('join.code')}
          hint={t(`${kind}.codeHint`)}
          placeholder="XXXXX-XXXXX"
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          textStyle="figure"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          error={asked !== null && !code ? t('join.invalid', { length: CODE_LENGTH }) : refused}
        />
        <Button type="submit" variant={offer || invited.length > 0 ? 'secondary' : 'primary'}>
          {t('join.check')}
        </Button>
      </chakra.form>
      {code && offer && !error && !invited.some(({ corpId }) => corpId === offer.corpId) && (
        <OfferPanel offer={offer} code={code} />
      )}
    </>
  );
}
