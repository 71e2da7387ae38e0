import { Box, chakra } from '@chakra-ui/react';
import { MENU_SECTIONS, useMenu, type MenuItem } from '@krapao/frame';
import { useTextOf, type TextRef } from '@krapao/i18n';
import { Columns, IconDisc, Link, Panel, Screen, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

const Tile = chakra(Link, {
  base: {
    display: 'flex',
    flexDirection: 'column',
    alignItems: 'center',
    gap: 1,
    px: 1,
    py: 2,
    rounded: 'control',
    textWrap: 'balance',
    textStyle: 'small',
    textAlign: 'center',
  },
});

const alwaysAvailable = (): undefined => undefined;

function Reason({ text }: { text: TextRef }): ReactNode {
  return (
    <Box as="span" textStyle="tiny" color="warning">
      {useTextOf(text)}
    </Box>
  );
}

/** An unavailable service still opens: its own screen says what to do about it. */
function Service({ to, icon, label, useUnavailable = alwaysAvailable }: MenuItem): ReactNode {
  const reason = useUnavailable();
  return (
    <Tile to={to}>
      <IconDisc icon={icon} tone={reason ? 'warning' : 'brand'} large />
      {useTextOf(label)}
      {reason && <Reason text={reason} />}
    </Tile>
  );
}

export function ServicesScreen(): ReactNode {
  const t = useT();
  const items = useMenu('menuItems');
  return (
    <Screen title={t('services.title')} back={false}>
      {MENU_SECTIONS.map((name) => {
        const own = items.filter(({ section }) => section === name);
        return (
          own.length > 0 && (
            <Section key={name} title={t(`services.groups.${name}`)}>
              <Panel p={2}>
                <Columns count={3}>
                  {own.map((item) => (
                    <Service key={item.to} {...item} />
                  ))}
                </Columns>
              </Panel>
            </Section>
          )
        );
      })}
    </Screen>
  );
}
