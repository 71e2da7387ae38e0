import { Box, chakra, Stack } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { Panel, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { CaseFile, HoldRow } from '../../contract/desk';
import { useT } from '../texts';
import { useAmountText } from '../use-amount-text';
import { BOX, layOutTrail } from './lay-out-trail';

const MIDDLE = BOX.height / 2;

export function TrailGraph({
  trail,
  holds,
  asset,
}: Pick<CaseFile, 'trail' | 'holds'> & { asset: HoldRow['asset'] }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const amountText = useAmountText();
  const { nodes, edges, leftOut, width, height } = layOutTrail(trail);

  function heldBy(memberId: string): string {
    const live = holds.filter(({ member, outcome }) => member.memberId === memberId && !outcome);
    const sumOf = (one: HoldRow['asset']): number =>
      live.reduce((sum, hold) => sum + (hold.asset === one ? hold.amount : 0), 0);
    return [...new Set(live.map((hold) => hold.asset))]
      .map((one) => amountText(one, sumOf(one)))
      .join(' + ');
  }

  return (
    <Section title={t('trail.title')}>
      <Panel overflowX="auto" tabIndex={0} role="group" aria-label={t('trail.title')}>
        <Box position="relative" textStyle="tiny" style={{ width, height }}>
          <chakra.svg
            position="absolute"
            color="primary"
            overflow="visible"
            style={{ width, height }}
          >
            {edges.map(({ from, to, worth, isSale }, index) => (
              <g key={index} fill="currentColor">
                <path
                  d={`M${from.x + BOX.width},${from.y + MIDDLE} C${from.x + BOX.width + 24},${from.y + MIDDLE} ${from.x + BOX.width},${to.y + MIDDLE} ${from.x + BOX.width + 24},${to.y + MIDDLE} H${to.x} m-6,-4 l6,4 l-6,4`}
                  fill="none"
                  stroke="currentColor"
                  strokeDasharray={isSale ? '4 3' : undefined}
                />
                {edges.findIndex((edge) => edge.to === to) === index && (
                  <text x={to.x - 8} y={to.y + MIDDLE - 6} textAnchor="end">
                    {amountText(
                      asset,
                      edges.reduce(
                        (sum, edge) =>
                          sum + (edge.to === to && edge.from !== from ? edge.worth : 0),
                        worth,
                      ),
                    )}
                  </text>
                )}
              </g>
            ))}
          </chakra.svg>
          {nodes.map(({ member, x, y }) => {
            const held = heldBy(member.memberId);
            return (
              <Stack
                key={`${x} ${y}`}
                position="absolute"
                justify="center"
                gap={0}
                px={2}
                rounded="control"
                bg={held ? 'secondarySoft' : 'primarySoft'}
                style={{ left: x, top: y, width: BOX.width, height: BOX.height }}
              >
                <Box fontWeight={600} truncate>
                  {member.name[language]}
                </Box>
                {held && <Box truncate>{t('trail.held', { amount: held })}</Box>}
              </Stack>
            );
          })}
        </Box>
        <Box mt={3} textStyle="small" color="muted">
          {t('trail.legend')} {leftOut > 0 && t('trail.leftOut', { members: leftOut })}
        </Box>
      </Panel>
    </Section>
  );
}
