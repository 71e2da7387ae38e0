// Held at 1.4, which has no types: 1.6 crashes Node 20 on load.
declare module 'fs-native-extensions' {
  export function tryLock(file: number): boolean;
}
