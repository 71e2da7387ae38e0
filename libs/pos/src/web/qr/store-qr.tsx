import { Flex } from '@chakra-ui/react';
import { QrCode } from '@krapao/ui';
import type { ReactNode } from 'react';
import { qrRoute } from '../../contract';

export const linkOf = (code: string): string => location.origin + qrRoute(code);

export function StoreQr({ code, label }: { code: string; label: string }): ReactNode {
  return (
    <Flex justify="center">
      <QrCode value={linkOf(code)} label={label} width={240} />
    </Flex>
  );
}
