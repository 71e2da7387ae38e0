import { Box, chakra, Flex } from '@chakra-ui/react';
import { formatBaht } from '@krapao/thai';
import { Checkbox, IconButton } from '@krapao/ui';
import { Divide } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Itemised } from '../../contract/receipt';
import { useT } from './texts';
import type { Ticking } from './use-ticks';

interface DishRowProps {
  dish: Itemised['lines'][number];
  line: number;
  ticking: Ticking;
  canTick: boolean;
  onDivide?(): void;
}

export function DishRow({ dish, line, ticking, canTick, onDivide }: DishRowProps): ReactNode {
  const t = useT();
  const { name, amountSatang, portions } = dish;
  const mine = ticking.mine[line] ?? 0;
  const free = ticking.free[line] ?? 0;

  function state(): string | undefined {
    if (free === 0) return t(ticking.paid[line] ? 'paidFor' : 'taken');
    if (portions === 1) return undefined;
    const amount = formatBaht(Math.floor(amountSatang / portions));
    const each = t('each', { amount, left: free - mine, portions });
    return ticking.paid[line] ? `${each} · ${t('paidFor')}` : each;
  }
  const label = (
    <Box as="span" display="block" overflowWrap="anywhere" color={free === 0 ? 'muted' : undefined}>
      {name} · {formatBaht(amountSatang)}
      <Box as="span" display="block" textStyle="small" color="muted">
        {state()}
      </Box>
    </Box>
  );

  return (
    <Flex align="center" gap={1} py={2} borderColor="line" _notLast={{ borderBottomWidth: '1px' }}>
      <Box flex="1" minW={0}>
        <Checkbox
          label={label}
          checked={mine > 0}
          disabled={!canTick || free === 0}
          onChange={() => ticking.set(line, mine > 0 ? 0 : 1)}
        />
      </Box>
      {canTick && mine > 0 && free > 1 && (
        <chakra.select
          aria-label={t('howMany', { name })}
          value={mine}
          minH="tap"
          minW="tap"
          px={2}
          bg="surface"
          borderWidth="1px"
          borderColor="outline"
          rounded="control"
          onChange={({ target }) => ticking.set(line, Number(target.value))}
        >
          {Array.from({ length: free }, (_, index) => (
            <option key={index}>{index + 1}</option>
          ))}
        </chakra.select>
      )}
      {onDivide && (
        <IconButton
          icon={Divide}
          color="primary"
          label={t('divide', { name })}
          onClick={onDivide}
        />
      )}
    </Flex>
  );
}
