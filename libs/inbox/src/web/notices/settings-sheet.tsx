import { Box } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { ButtonLink, Checkbox, Loaded, Sheet, showError } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import {
  ALWAYS_PUSHED,
  getPreferences,
  OPTIONAL_KINDS,
  type Preferences,
  setPreferences,
} from '../../contract/notices';
import { useT } from '../texts';

function Choices({ saved }: { saved: Preferences }): ReactNode {
  const t = useT();
  const [chosen, setChosen] = useState(saved);
  const save = useAction(setPreferences);

  function choose(change: Partial<Preferences>): void {
    setChosen({ ...chosen, ...change });
    save.mutateAsync(change).catch((error: unknown) => {
      setChosen(saved);
      return showError(error);
    });
  }

  return (
    <>
      <Box color="muted">{t('settings.hint')}</Box>
      {ALWAYS_PUSHED.map((kind) => (
        <Checkbox
          key={kind}
          label={t('settings.always', { kind: t(`kinds.${kind}`) })}
          checked
          disabled
        />
      ))}
      {OPTIONAL_KINDS.map((kind) => (
        <Checkbox
          key={kind}
          label={t(`kinds.${kind}`)}
          checked={!chosen.muted.includes(kind)}
          onChange={({ target }) =>
            choose({
              muted: target.checked
                ? chosen.muted.filter((one) => one !== kind)
                : [...chosen.muted, kind],
            })
          }
        />
      ))}
      <Box mt={3} pt={3} borderTopWidth="1px" borderColor="line">
        <Checkbox
          label={t('settings.balance')}
          checked={chosen.tellsBalance}
          onChange={({ target }) => choose({ tellsBalance: target.checked })}
        />
        <Box textStyle="small" color="muted">
          {t('settings.balanceHint')}
        </Box>
      </Box>
      <ButtonLink to="/consents" variant="plain" w="full" mt={2}>
        {t('settings.marketing')}
      </ButtonLink>
    </>
  );
}

export function SettingsSheet({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  return (
    <Sheet title={t('settings.title')} onClose={onClose}>
      <Loaded query={useCall(getPreferences, {})}>{(saved) => <Choices saved={saved} />}</Loaded>
    </Sheet>
  );
}
