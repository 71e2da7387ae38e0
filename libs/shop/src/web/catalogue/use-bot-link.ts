import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useCart } from '../store';

/** Keeps the code of the bot whose link was opened, for the next order. */
export function useBotLink(): void {
  const botCode = useSearchParams()[0].get('bot')?.trim().slice(0, 40).toUpperCase();
  useEffect(() => {
    if (botCode) useCart.setState({ botCode });
  }, [botCode]);
}
