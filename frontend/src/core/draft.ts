import type { Snapshot } from "../protocol";
import { recall, remember } from "./storage";

const turnOf = (game: Snapshot) => `${game.game_id} ${game.turns_played} ${game.current_team}`;

/** A question being written, and the card that its writer has in mind. It outlives the page, but not the turn. */
export class Draft {
  private saved: { turn?: string; text?: string; word?: string | null } = JSON.parse(recall("draft") ?? "{}");

  text(game: Snapshot): string {
    return (this.saved.turn === turnOf(game) && this.saved.text) || "";
  }

  write(game: Snapshot, text: string, word: string | null): void {
    this.saved = { turn: turnOf(game), text, word };
    remember("draft", JSON.stringify(this.saved));
  }

  /** The card to show as picked: a teammate cannot change it under a question. */
  target(game: Snapshot): string | null {
    const { status, selected_word, last_turn, cards } = game;
    const choosing = status === "waiting_for_question" && selected_word && !last_turn?.rephrase;
    const own = cards.find(({ word, captured_by }) => word === this.saved.word && !captured_by);
    return choosing && own && this.text(game).trim() ? own.word : selected_word;
  }
}
