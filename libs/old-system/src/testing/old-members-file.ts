function citizenIdOf(serial: number): string {
  const digits = String(310_000_000_000 + serial);
  const sum = [...digits].reduce((total, digit, at) => total + Number(digit) * (13 - at), 0);
  return digits + ((11 - (sum % 11)) % 10);
}

const mobileOf = (serial: number): string => `09${String(serial).padStart(8, '0')}`;

/** Made-up old-system members, each but the first recommended by an earlier one. */
export function oldMembersFile(count: number, first = 1): string {
  const header =
    'mobile,citizen id,first name,last name,Thai first name,Thai last name,gender,birth date,register date,recommender mobile,points';
  const rows = Array.from({ length: count }, (_, index) => {
    const recommender = index === 0 ? '' : mobileOf(first + Math.floor((index - 1) / 5));
    const serial = first + index;
    return `${mobileOf(serial)},${citizenIdOf(serial)},Old,Member,สมาชิก,เดิม,F,1985-04-13,2023-03-20,${recommender},1250.50`;
  });
  return `${[header, ...rows].join('\n')}\n`;
}
