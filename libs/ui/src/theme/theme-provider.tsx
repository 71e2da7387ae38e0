import { ChakraProvider } from '@chakra-ui/react';
import { useBrand } from '@krapao/i18n';
import { useLayoutEffect, type ReactNode } from 'react';
import { paletteStyle } from './colors';
import { markTextScale } from './large-text';
import { themeSystem } from './system';

export function ThemeProvider({ children }: { children: ReactNode }): ReactNode {
  const { colors } = useBrand();
  useLayoutEffect(markTextScale, []);
  useLayoutEffect(() => {
    for (const [variable, value] of Object.entries(paletteStyle(colors)))
      document.documentElement.style.setProperty(variable, value);
  }, [colors]);
  return <ChakraProvider value={themeSystem()}>{children}</ChakraProvider>;
}
