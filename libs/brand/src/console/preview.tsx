import { Box, chakra, Flex, Stack } from '@chakra-ui/react';
import { useSurroundingForm } from '@krapao/form';
import { useBrand, useLanguage } from '@krapao/i18n';
import { logoOf } from '@krapao/protocol';
import { formatBaht } from '@krapao/thai';
import { Badge, Drawing, paletteStyle, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { contrastsOf, paletteOf, parseColor } from '../contract';
import { useChosenLogo } from './logo-field';
import { useT } from './texts';
import type { BrandValues } from './values';

const SAMPLE_SATANG = 125_050;
const button = { flex: 1, py: 2, rounded: 'control', textAlign: 'center', textStyle: 'strong' };

/** A member's screen in the form's brand, and whether its colours can be read. */
export function Preview({ savedLogo }: { savedLogo: string | null }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const inForce = useBrand().colors;
  const { control } = useSurroundingForm<BrandValues>();
  const [name, card, points, primary, secondary] = useWatch({
    control,
    name: ['name', 'card', 'points', 'primary', 'secondary'],
  });
  const colors = paletteOf(
    parseColor(primary) ?? inForce.primary,
    parseColor(secondary) ?? inForce.secondary,
  );
  const logo = logoOf({ name, card, points, colors, logo: useChosenLogo(savedLogo) });

  return (
    <>
      <Stack
        role="img"
        aria-label={t('preview.title')}
        style={paletteStyle(colors)}
        gap={3}
        p={4}
        bg="page"
        borderWidth="1px"
        borderColor="outline"
        rounded="panel"
      >
        <Flex align="center" gap={2} textStyle="title">
          <chakra.img src={logo} alt="" boxSize={10} objectFit="contain" />
          {name[language]}
        </Flex>
        <Box p={4} rounded="panel" color="surface" bg="primaryDeep">
          <Box textStyle="heading" color="secondary">
            {card[language]}
          </Box>
          <Box textStyle="amount">{formatBaht(SAMPLE_SATANG)}</Box>
        </Box>
        <Panel display="flex" alignItems="center" justifyContent="space-between">
          <Box textStyle="heading" color="primary">
            {points[language]}
          </Box>
          <Drawing name="gift" width={80} />
        </Panel>
        <Flex gap={2}>
          <Box {...button} bg="primary" color="surface">
            {t('preview.pay')}
          </Box>
          <Box {...button} bg="secondary" color="ink">
            {t('preview.topUp')}
          </Box>
        </Flex>
      </Stack>
      <Panel as="ul" aria-label={t('contrast.title')} display="grid" gap={2}>
        {contrastsOf(colors).map(({ pair, ratio, least }) => (
          <Flex as="li" key={pair} align="center" justify="space-between" gap={2} textStyle="small">
            {t(`contrast.${pair}`)}
            <Badge tone={ratio < least ? 'danger' : 'success'}>
              {t(ratio < least ? 'contrast.fails' : 'contrast.passes', { ratio, least })}
            </Badge>
          </Flex>
        ))}
      </Panel>
    </>
  );
}
