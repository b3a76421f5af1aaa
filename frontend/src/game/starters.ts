import all from "./starters.json";

/** Help with wording a question, which is in the game's language whatever the viewer's is. */
export const starters = (language: string) => (all as Record<string, typeof all.en | undefined>)[language];
