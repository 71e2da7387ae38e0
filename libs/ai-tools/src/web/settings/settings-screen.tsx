import { useAction, useCall } from '@krapao/api-client';
import { lazyPart } from '@krapao/frame';
import { LANGUAGES } from '@krapao/protocol';
import {
  Checkbox,
  ListRow,
  Loaded,
  Panel,
  Screen,
  SelectField,
  showError,
  showToast,
} from '@krapao/ui';
import { ArrowRightLeft, Crown, Gift, Trash2, UserPen, Zap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { getStanding, type Preferences, savePreferences } from '../../contract';
import { useT } from '../texts';
import { StorageMeter } from './storage-meter';

const InstructionsSheet = lazyPart(
  () => import('../conversation/history/instructions-sheet'),
  'InstructionsSheet',
);

function PreferenceFields({ saved }: { saved: Preferences }): ReactNode {
  const t = useT();
  const save = useAction(savePreferences);
  const [changed, setChanged] = useState<Partial<Preferences>>({});
  const { answerLanguage, toLine } = { ...saved, ...changed };
  function change(fields: Partial<Preferences>): void {
    setChanged({ ...changed, ...fields });
    save.mutate(fields, {
      onSuccess: () => showToast('success', t('saved')),
      onError(error) {
        setChanged({});
        void showError(error);
      },
    });
  }
  return (
    <Panel display="grid" gap={2}>
      <SelectField
        label={t('settings.language')}
        value={answerLanguage ?? ''}
        onChange={({ target }) =>
          change({ answerLanguage: LANGUAGES.find((code) => code === target.value) ?? null })
        }
      >
        <option value="">{t('settings.asAsked')}</option>
        {LANGUAGES.map((code) => (
          <option key={code} value={code}>
            {t(`languages.${code}`)}
          </option>
        ))}
      </SelectField>
      <Checkbox
        label={t('settings.toLine')}
        checked={toLine}
        onChange={({ target }) => change({ toLine: target.checked })}
      />
    </Panel>
  );
}

export function SettingsScreen(): ReactNode {
  const t = useT();
  const [isInstructing, setIsInstructing] = useState(false);
  return (
    <Screen title={t('settings.title')} back="/ai">
      <Loaded query={useCall(getStanding, {})}>
        {({ preferences, storage }) => (
          <>
            <PreferenceFields saved={preferences} />
            <StorageMeter {...storage} />
          </>
        )}
      </Loaded>
      <Panel py={0}>
        <ListRow
          icon={UserPen}
          title={t('settings.instructions')}
          onClick={() => setIsInstructing(true)}
        />
        <ListRow icon={Trash2} title={t('storage.title')} to="/ai/setting/delete_image" />
        <ListRow icon={Zap} title={t('home.addCredit')} to="/add_credit" />
        <ListRow icon={ArrowRightLeft} title={t('settings.convert')} to="/ai/convert_point" />
        <ListRow icon={Gift} title={t('home.welcome')} to="/ai/setting/bonus_ai_credit" />
        <ListRow icon={Crown} title={t('pro.title')} to="/ai/pro" />
      </Panel>
      {isInstructing && <InstructionsSheet onClose={() => setIsInstructing(false)} />}
    </Screen>
  );
}
