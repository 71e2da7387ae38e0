import { showToast } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { ActionBar, type Action } from './action-bar';
import { AddToAlbumSheet } from './add-to-album-sheet';
import { DeleteSheet, RemoveSheet } from './delete-sheets';
import { ShareSheet } from './share-sheet';

const SHEETS = {
  share: ShareSheet,
  add: AddToAlbumSheet,
  remove: RemoveSheet,
  delete: DeleteSheet,
};

interface ItemActionsProps {
  ids: string[];
  albumId?: string;
  onDone?(): void;
}

export function ActionSheet({
  action,
  onDone,
  ...props
}: ItemActionsProps & { action: Action; onClose(): void }): ReactNode {
  const Sheet = SHEETS[action];
  function finish(message: string): void {
    showToast('success', message);
    props.onClose();
    onDone?.();
  }
  return <Sheet {...props} onDone={finish} />;
}

/** What can be done with a selection. */
export function ItemActions(props: ItemActionsProps): ReactNode {
  const [action, setAction] = useState<Action>();
  return (
    <>
      <ActionBar
        inAlbum={Boolean(props.albumId)}
        disabled={props.ids.length === 0}
        onAction={setAction}
      />
      {action && <ActionSheet {...props} action={action} onClose={() => setAction(undefined)} />}
    </>
  );
}
