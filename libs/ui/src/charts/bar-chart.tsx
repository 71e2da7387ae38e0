import { Box, chakra, Flex, Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { growingUpTo } from '../theme/large-text';

const FILLS = ['primary', 'secondary', 'info'];

export interface BarGroup {
  /** Under its bars, so a few letters. */
  label: string;
  /** In full, such as the month with its year. */
  title?: string;
  /** One for each series. */
  values: readonly number[];
}

interface BarChartProps {
  label: string;
  /** The names of up to three series. */
  series: readonly string[];
  /** Oldest first. */
  groups: readonly BarGroup[];
  format(value: number): string;
}

/** Shows the figures of the group that was tapped, and at first those of the last. */
export function BarChart({ label, series, groups, format }: BarChartProps): ReactNode {
  const [tapped, setTapped] = useState<number>();
  const chosen = (tapped !== undefined && groups[tapped]) || groups.at(-1);
  const highest = Math.max(1, ...groups.flatMap(({ values }) => values));
  const labelEvery = Math.ceil(groups.length / 7);
  const describe = (group: BarGroup): string =>
    [group.title ?? group.label, ...group.values.map((v, i) => `${series[i]} ${format(v)}`)].join(
      ', ',
    );

  return (
    <Stack as="figure" aria-label={label} gap={3}>
      <figcaption>
        <Box textStyle="small" color="muted">
          {chosen?.title ?? chosen?.label}
        </Box>
        <Flex columnGap={5} wrap="wrap">
          {series.map((name, index) => (
            <Flex key={name} align="center" wrap="wrap" columnGap={1.5}>
              <Box boxSize={2.5} rounded="full" bg={FILLS[index]} />
              <Box textStyle="small">{name}</Box>
              <Box textStyle="figure">{format(chosen?.values[index] ?? 0)}</Box>
            </Flex>
          ))}
        </Flex>
      </figcaption>
      <Flex>
        {groups.map((group, at) => (
          <chakra.div
            key={at}
            role="img"
            aria-label={describe(group)}
            onPointerDown={() => setTapped(at)}
            flex="1"
            minW={0}
            cursor="pointer"
          >
            <Flex
              h="132px"
              pt={2}
              px="12%"
              gap="2px"
              align="end"
              justify="center"
              roundedTop="8px"
              borderBottom="1px solid {colors.outline}"
              bg={group === chosen ? 'page' : undefined}
            >
              {group.values.map((value, index) => (
                <Box
                  key={index}
                  flex="1"
                  maxW={6}
                  minH={value > 0 ? '2px' : 0}
                  roundedTop="4px"
                  bg={FILLS[index]}
                  style={{ height: `${(100 * Math.max(0, value)) / highest}%` }}
                />
              ))}
            </Flex>
            <Flex
              justify="center"
              pt={1}
              fontSize={growingUpTo(1.15, '0.8125rem')}
              color="muted"
              whiteSpace="nowrap"
            >
              {(groups.length - 1 - at) % labelEvery === 0 && group.label}
            </Flex>
          </chakra.div>
        ))}
      </Flex>
    </Stack>
  );
}
