import { Box, Flex } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { Badge, Panel } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { saveSetting, type SettingView } from '../../contract';
import { Confirm } from '../kit/dialog';
import { SmallButton } from '../kit/small-button';
import { useT } from '../texts';

interface QuickSwitchProps {
  name: 'maintenance' | 'devTools';
  setting: SettingView;
  /** More buttons. */
  children?: ReactNode;
}

export function QuickSwitch({ name, setting, children }: QuickSwitchProps): ReactNode {
  const t = useT();
  const save = useAction(saveSetting);
  const on = setting.value === true;
  // Fixed when the question opens, in case someone else flips it meanwhile.
  const [asked, setAsked] = useState<'turnOn' | 'turnOff'>();
  const flip = on ? 'turnOff' : 'turnOn';
  const title = t(`settings.${name}.title`);
  return (
    <Panel
      as="section"
      aria-label={title}
      flex="1"
      minW="min(17.5rem, 100%)"
      display="grid"
      gridTemplateRows="auto 1fr auto"
      gap={2}
    >
      <Flex align="center" gap={2}>
        <Box as="h2" textStyle="strong">
          {title}
        </Box>
        <Badge tone={on ? 'warning' : 'brand'}>{t(on ? 'settings.on' : 'settings.off')}</Badge>
      </Flex>
      <Box textStyle="small" color="muted">
        {t(`settings.${name}.effect`)}
      </Box>
      <Flex gap={2}>
        <SmallButton variant="primary" onClick={() => setAsked(flip)}>
          {t(`settings.${name}.${flip}`)}
        </SmallButton>
        {children}
      </Flex>
      {asked && (
        <Confirm
          title={title}
          submitLabel={t(`settings.${name}.${asked}`)}
          danger={name === 'maintenance' && asked === 'turnOn'}
          onSubmit={() => save.mutateAsync({ key: setting.key, value: asked === 'turnOn' })}
          onClose={() => setAsked(undefined)}
        >
          {t('settings.switchQuestion')}
        </Confirm>
      )}
    </Panel>
  );
}
