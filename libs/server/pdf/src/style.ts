export const INKS = {
  ink: '#12292a',
  muted: '#506566',
  primary: '#0a716b',
  line: '#c9d6d4',
  soft: '#def3ef',
};

export interface TextStyle {
  size?: number;
  bold?: boolean;
  color?: keyof typeof INKS;
  align?: 'left' | 'center' | 'right';
}
