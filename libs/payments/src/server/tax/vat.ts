/** The VAT inside a price, rounded half up. */
export const vatIn = (satang: number, basisPoints: number): number =>
  Number(
    (2n * BigInt(satang) * BigInt(basisPoints) + BigInt(10_000 + basisPoints)) /
      BigInt(2 * (10_000 + basisPoints)),
  );
