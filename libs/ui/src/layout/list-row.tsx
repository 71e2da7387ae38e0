import { Box, chakra, Flex, type SystemStyleObject } from '@chakra-ui/react';
import type { AppLink } from '@krapao/protocol';
import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '../controls/links';
import { TONES, type Tone } from './badge';
import { withLargeText } from '../theme/large-text';

/** A small one only adorns the words beside it, so it gives its room to large text. */
export function IconDisc({
  icon: Icon,
  tone = 'brand',
  large,
}: {
  icon: LucideIcon;
  tone?: Tone;
  large?: boolean;
}): ReactNode {
  return (
    <Flex
      as="span"
      align="center"
      justify="center"
      flexShrink={0}
      boxSize={large ? 12 : 10}
      rounded="full"
      css={large ? undefined : withLargeText({ display: 'none' })}
      {...TONES[tone]}
    >
      <Icon size={large ? 24 : 20} aria-hidden />
    </Flex>
  );
}

const row = {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: 3,
    w: 'full',
    minH: 16,
    py: 2,
    textAlign: 'start',
    cursor: 'pointer',
    borderColor: 'line',
    '&:not(:last-child)': { borderBottomWidth: '1px' },
  },
};
const RowLink = chakra(Link, row);
const RowOutside = chakra('a', row);
const RowButton = chakra('button', row);
const Row = chakra('div', row);

const WORDS = { flex: '1 1 8ch', ...withLargeText({ flexBasis: '11ch' }) };

const clampedTo = (lines: number): SystemStyleObject => ({
  lineClamp: lines,
  ...withLargeText({ lineClamp: lines * 2 }),
});

type ListRowProps = {
  icon: LucideIcon;
  tone?: Tone;
  title: string;
  subtitle?: string;
  /** In place of the arrow. */
  end?: ReactNode;
} & (
  { to: AppLink } | { href: string } | { onClick(): void } | { onClick?: undefined; end: ReactNode }
);

/** A row of a list that sits in a `Panel`. */
export function ListRow({ icon, tone, title, subtitle, end, ...target }: ListRowProps): ReactNode {
  const content = (
    <>
      <IconDisc icon={icon} tone={tone} />
      {/* The end drops to a line of its own sooner than squeeze the title. */}
      <Flex as="span" flex="1" minW={0} wrap="wrap" align="center" justify="end" columnGap={3}>
        <Box as="span" css={WORDS} minW={0} overflowWrap="anywhere">
          <Box as="span" css={clampedTo(2)}>
            {title}
          </Box>
          {subtitle && (
            <Box as="span" textStyle="small" color="muted" css={clampedTo(3)}>
              {subtitle}
            </Box>
          )}
        </Box>
        {end}
      </Flex>
      {(end === undefined || end === null) && <ChevronRight size={20} opacity={0.5} aria-hidden />}
    </>
  );
  if ('href' in target) return <RowOutside {...target}>{content}</RowOutside>;
  if ('to' in target) return <RowLink {...target}>{content}</RowLink>;
  if (!target.onClick) return <Row cursor="default">{content}</Row>;
  return (
    <RowButton type="button" {...target}>
      {content}
    </RowButton>
  );
}
