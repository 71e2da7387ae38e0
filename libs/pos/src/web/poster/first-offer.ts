export interface OfferChoice {
  /** Empty for none. */
  offerId: string;
  /** What there was to choose from. */
  offered: string[];
}

/** One that was started meanwhile, or else the owner's choice. Nothing stands in for one that has ended. */
export function firstOffer(offerIds: string[], earlier?: OfferChoice): string {
  const started = offerIds.find((id) => !earlier?.offered.includes(id));
  return started ?? offerIds.find((id) => id === earlier?.offerId) ?? '';
}
