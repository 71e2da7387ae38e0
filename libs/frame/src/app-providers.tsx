import { Flex } from '@chakra-ui/react';
import { queryClient } from '@krapao/api-client';
import { listenForBack, ThemeProvider, ToastHost } from '@krapao/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LoadingOverlay } from './loading/loading-overlay';

listenForBack();

/** The theme, the query cache, the toast and the loading overlay, around a phone-wide column. */
export function AppProviders({
  wide,
  children,
}: {
  wide?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <ThemeProvider>
      <QueryClientProvider client={queryClient}>
        <Flex direction="column" minH="100dvh" maxW={wide ? undefined : 'column'} mx="auto">
          {children}
        </Flex>
        <LoadingOverlay />
        <ToastHost />
      </QueryClientProvider>
    </ThemeProvider>
  );
}
