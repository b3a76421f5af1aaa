const letterWidth = (letter: string) => {
  if (/[ijlI']/.test(letter)) return 0.32;
  if (/[frt-]/.test(letter)) return 0.43;
  if (/[mwMW]/.test(letter)) return 0.93;
  return /\p{Lu}/u.test(letter) ? 0.73 : 0.6;
};

/** About how wide a text's longest word is in bold type, so that the type can shrink to keep it on one line. */
export const widthInEms = (text: string): number =>
  Math.max(text.length / 4, ...text.split(" ").map((word) => [...word].reduce((sum, c) => sum + letterWidth(c), 0)));
