/** A card's or an account's number, as a Thai bank's slip shows it: by its last four digits. */
export function maskNumber(number: string): string {
  return `•••• ${number.slice(-4)}`;
}
