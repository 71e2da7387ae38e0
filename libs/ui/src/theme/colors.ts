/** Every pairing of text and background used here meets WCAG AA. */
export const COLORS = {
  primary: '#0a716b',
  primaryDeep: '#074c4a',
  primaryBright: '#19a497',
  primarySoft: '#def3ef',
  secondary: '#ffcd3c',
  secondarySoft: '#fff4d1',
  ink: '#12292a',
  muted: '#506566',
  line: '#dde7e5',
  outline: '#7c908f',
  page: '#f2f6f5',
  surface: '#ffffff',
  success: '#157339',
  successSoft: '#e1f5e7',
  warning: '#855000',
  danger: '#bb2525',
  dangerSoft: '#fde9e7',
  info: '#175ea8',
  scrim: 'rgba(7, 32, 32, 0.55)',
  veil: 'rgba(255, 255, 255, 0.6)',
  glass: 'rgba(255, 255, 255, 0.14)',
} as const;

export const FONT = 'Sarabun, "Noto Sans Thai", Thonburi, system-ui, sans-serif';
