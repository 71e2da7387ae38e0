import { firstAppConfig, loadAppConfig } from '@krapao/frame';
import { Console } from '@krapao/staff/console';
import { Loaded } from '@krapao/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { domains } from './domains';

export function App(): ReactNode {
  const config = useQuery({
    queryKey: ['config'],
    queryFn: ({ client, queryKey }) =>
      client.getQueryData(queryKey) ? loadAppConfig() : firstAppConfig(),
  });
  return (
    <Loaded query={config} skeleton={null}>
      {() => <Console domains={domains} />}
    </Loaded>
  );
}
