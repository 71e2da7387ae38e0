import type { StaffRole } from '@krapao/protocol';

/** What pictures are uploaded for. The using library declares it in its contract. */
export interface Purpose {
  /** Stored with each file, so it never changes. */
  name: string;
  /** A pass stands for a member who has no session there. The module's `memberOfPass` judges it. */
  uploadedBy: 'member' | 'pass' | readonly StaffRole[];
  /** A private file needs a signed link. An encrypted one is private, and encrypted at rest. */
  privacy: 'public' | 'private' | 'encrypted';
  /** A larger picture is shrunk to this many pixels. */
  longestSide: number;
  /** For records that the law has us keep: attached files outlast the member's account. */
  outlastsAccount?: true;
  /** Once attached, it shows in the member's gallery, where they may delete it. */
  inGallery?: true;
  /** Money or a verification waits for it, so it goes ahead of other pictures. */
  urgent?: true;
}
