import { Box, chakra, Flex } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { BarChart, Panel } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import type { DayRange, FigureView } from '../../contract';
import { useT } from '../texts';
import { changeText, figureText, spanText } from './figure-text';

const Table = chakra('table', {
  base: {
    w: 'full',
    mt: 3,
    textStyle: 'small',
    fontVariantNumeric: 'tabular-nums',
    '& th, & td': { px: 2, py: 1, textAlign: 'end', borderBottomWidth: '1px', borderColor: 'line' },
    '& td': { whiteSpace: 'nowrap' },
    '& thead th': { color: 'muted', fontWeight: 400, whiteSpace: 'nowrap' },
    '& th:first-of-type, & th button': { textAlign: 'start' },
    '& button': { cursor: 'pointer' },
  },
});

interface FigureGroupProps {
  group: FigureView['group'];
  bars: readonly DayRange[];
  figures: readonly FigureView[];
  onOpen(figure: FigureView): void;
}

/** A figure's name puts it in the chart, and its value opens its rows. */
export function FigureGroup({ group, bars, figures, onOpen }: FigureGroupProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [key, setKey] = useState<string>();
  const charted = figures.find((figure) => figure.key === key) ?? figures[0];
  if (!charted) return null;
  const title = t(`overview.groups.${group}`);

  return (
    <Panel minW={0}>
      <Flex align="baseline" justify="space-between" wrap="wrap" columnGap={3}>
        <Box as="h3" textStyle="strong">
          {title}
        </Box>
        <Box textStyle="small" color="muted">
          {charted.label[language]}
        </Box>
      </Flex>
      <BarChart
        label={`${title}: ${charted.label[language]}`}
        series={[t('overview.now'), t('overview.before')]}
        format={(value) => figureText(charted.unit, value)}
        groups={bars.map((bar, index) => ({
          label: `${Number(bar.to.slice(8))}/${Number(bar.to.slice(5, 7))}`,
          title: spanText(bar, language),
          values: [charted.series[index] ?? 0, charted.previousSeries[index] ?? 0],
        }))}
      />
      <Box overflowX="auto">
        <Table aria-label={title}>
          <thead>
            <tr>
              {(['figure', 'now', 'before', 'change'] as const).map((name) => (
                <th key={name} scope="col">
                  {t(`overview.${name}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {figures.map((figure) => (
              <chakra.tr key={figure.key} bg={figure === charted ? 'page' : undefined}>
                <chakra.th scope="row" fontWeight={figure.isTotal ? 600 : 400}>
                  <button
                    type="button"
                    aria-pressed={figure === charted}
                    onClick={() => setKey(figure.key)}
                  >
                    {figure.label[language]}
                  </button>
                </chakra.th>
                <td>
                  <chakra.button
                    type="button"
                    color="primary"
                    fontWeight={600}
                    textDecoration="underline"
                    onClick={() => onOpen(figure)}
                  >
                    {figureText(figure.unit, figure.value)}
                  </chakra.button>
                </td>
                <td>{figureText(figure.unit, figure.previous)}</td>
                <td>{changeText(figure)}</td>
              </chakra.tr>
            ))}
          </tbody>
        </Table>
      </Box>
    </Panel>
  );
}
