/** "es-Latn" for any Spanish, and "zh-Hans" or "zh-Hant" for Chinese. */
function writtenForm(tag: string): string | null {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return null;
  }
}

/** The offer for the first wish that has one: the same tag, or else the same language and script. */
export function negotiate<Offer extends { tag: string }>(
  wishes: readonly string[],
  offers: Offer[],
): Offer | undefined {
  for (const wish of wishes.filter(writtenForm)) {
    const offer =
      offers.find(({ tag }) => tag.toLowerCase() === wish.toLowerCase()) ??
      offers.find(({ tag }) => writtenForm(tag) === writtenForm(wish));
    if (offer) return offer;
  }
  return undefined;
}
