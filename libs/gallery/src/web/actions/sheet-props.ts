export interface ActionSheetProps {
  ids: string[];
  /** The album that they are being seen in. */
  albumId?: string;
  onClose(): void;
  onDone(message: string): void;
}
