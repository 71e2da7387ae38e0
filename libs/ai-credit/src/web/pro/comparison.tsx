import { chakra } from '@chakra-ui/react';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { growingUpTo, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { Credit } from '../../contract/credit';
import { useT } from '../texts';

const size = (mb: number): string =>
  mb < 1024 ? `${mb} MB` : `${Number((mb / 1024).toFixed(1))} GB`;

const CELLS = {
  '& th, & td': { py: 3, px: 2, textAlign: 'center' },
  '& tbody tr': { borderTop: '1px solid {colors.line}' },
  '& tbody th': { pl: 0, textAlign: 'start', fontWeight: 400, color: 'muted' },
  '& tr > :last-child': { bg: 'secondarySoft', fontWeight: 600 },
};

export function Comparison({ pro, freeStorageMb }: Credit): ReactNode {
  const t = useT();
  const rows = [
    [t('pro.price'), formatBaht(0), formatBaht(pro.priceSatang)],
    [t('pro.credit'), formatHundredths(0), formatHundredths(pro.credit)],
    [t('pro.storage'), size(freeStorageMb), size(pro.storageMb)],
  ];
  return (
    <Panel>
      <chakra.table w="full" fontSize={growingUpTo(1.3, '1rem')} css={CELLS}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('pro.free')}</th>
            <th scope="col">Pro</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, free, paid]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{free}</td>
              <td>{paid}</td>
            </tr>
          ))}
        </tbody>
      </chakra.table>
      <chakra.p textStyle="small" color="muted" mt={3}>
        {t('pro.rule')}
      </chakra.p>
    </Panel>
  );
}
