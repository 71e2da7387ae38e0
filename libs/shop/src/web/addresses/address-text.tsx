import { Box } from '@chakra-ui/react';
import { formatAddress } from '@krapao/member/contract';
import { formatMobile, HEAD_OFFICE } from '@krapao/thai';
import type { ReactNode } from 'react';
import type { Recipient, Taxpayer } from '../../contract/addresses';
import { useT } from '../texts';

export function AddressText({ of }: { of: Recipient | Taxpayer }): ReactNode {
  const t = useT();
  const branch = 'branch' in of && of.branch;
  const office =
    branch &&
    (branch === HEAD_OFFICE ? t('address.headOffice') : t('address.branchNo', { branch }));
  return (
    <Box minW={0} flex="1">
      <Box textStyle="strong">{of.name}</Box>
      <Box textStyle="small" color="muted">
        <div>
          {['phone' in of ? formatMobile(of.phone) : of.taxId, office].filter(Boolean).join(' · ')}
        </div>
        <div>{formatAddress(of.address)}</div>
      </Box>
    </Box>
  );
}
