import { Grid } from '@chakra-ui/react';
import { saveFile } from '@krapao/media/web';
import { Button } from '@krapao/ui';
import { Download, FolderMinus, FolderPlus, Share2, Trash2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';

const ICONS = { share: Share2, add: FolderPlus, remove: FolderMinus, delete: Trash2 };
export type Action = keyof typeof ICONS;

interface ActionBarProps {
  inAlbum: boolean;
  /** The address of the one file on screen, which can then be saved. */
  saves?: string;
  color?: 'surface';
  disabled?: boolean;
  onAction(action: Action): void;
}

export function ActionBar({ inAlbum, saves, onAction, ...look }: ActionBarProps): ReactNode {
  const t = useT();
  const actions = ['share', inAlbum ? 'remove' : 'add', 'delete'] as const;
  const button = (Icon: LucideIcon, label: string, onClick: () => void): ReactNode => (
    <Button
      key={label}
      variant="plain"
      flexDirection="column"
      gap={0.5}
      px={0}
      py={1}
      textStyle="tiny"
      onClick={onClick}
      {...look}
    >
      <Icon size={22} aria-hidden />
      {label}
    </Button>
  );
  return (
    <Grid autoFlow="column" autoColumns="1fr">
      {saves && button(Download, t('actions.save'), () => saveFile(saves))}
      {actions.map((action) =>
        button(ICONS[action], t(`actions.${action}`), () => onAction(action)),
      )}
    </Grid>
  );
}
