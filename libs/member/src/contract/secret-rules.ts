/** Repeated (`111111`, `121212`, `123123`) or in sequence (`123456`, `987654`, `890123`). */
export function isWeakPin(pin: string): boolean {
  return /^(\d{1,3})\1+$/.test(pin) || '012345678901234 987654321098765'.includes(pin);
}

/** Which of the rules a password meets. It needs all four. */
export function passwordRules(
  password: string,
): Record<'length' | 'upper' | 'lower' | 'digit', boolean> {
  return {
    length: [...password].length >= 8,
    upper: /[A-Z]/.test(password),
    lower: /[a-z]/.test(password),
    digit: /\d/.test(password),
  };
}
