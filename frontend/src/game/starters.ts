import type { Snapshot } from "../protocol";
import all from "./starters.json";

/** Help with wording a question, which is in the game's language whatever the viewer's is. */
export function starters({ language, sly }: Pick<Snapshot, "language" | "sly">) {
  const usual = (all as Record<string, typeof all.en | undefined>)[language];
  return sly ? usual?.sly : usual;
}
