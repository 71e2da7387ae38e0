/** What the apps keep in local storage, and under which names. */
export const STORAGE_KEYS = {
  sessionToken: 'token_g',
  staffToken: 'token_s',
  lineUserId: 'token',
  os: 'OS',
  language: 'language',
  camera: 'camera',
  storePrefix: 'store.',
  unsettledPrefix: 'unsettled.',
} as const;

// The key ships to every browser, so this only obscures. Changing it loses what members stored.
export const STORAGE_KEY_HEX = '02d61e72c28bc13046c7454595344bd3e1f1f4d5cda65b3a02bb83d89a09db55';

/** It begins each value, and tells one from the rubbish that a wrong key gives. */
export const STORAGE_MARK = 'v1:';
