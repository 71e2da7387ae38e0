import { Button, growingUpTo } from '@krapao/ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface TileProps {
  icon: LucideIcon;
  label: string;
  /** For one of several modes. */
  isOn?: boolean;
  /** It is the likely next step. */
  isLeading?: boolean;
  onClick(): void;
}

/** A button of a toolbar, with its name under its icon. */
export function Tile({ icon: Icon, label, isOn, isLeading, onClick }: TileProps): ReactNode {
  return (
    <Button
      variant={isOn ? 'primary' : isLeading ? 'secondary' : 'plain'}
      aria-pressed={isOn}
      flex="1"
      flexDirection="column"
      gap={0}
      minW={0}
      minH={14}
      px={0}
      fontSize={growingUpTo(1.3, '0.8125rem')}
      onClick={onClick}
    >
      <Icon size={22} aria-hidden />
      {label}
    </Button>
  );
}
