import { html, nothing } from "lit";
import { t } from "../core/i18n";
import { icon } from "../core/icons";
import type { Session } from "../core/session";

export const target = ({ game }: Session) => game?.cards.find(({ word }) => word === game.selected_word);

export const boughtHint = (session: Session) => target(session)?.hint;

/** Offered while the target has a hint that the team can still buy. */
export function hintButton(session: Session) {
  const card = target(session);
  const left = session.game?.teams[(session.game.current_team ?? 1) - 1]?.hints_left;
  if (!card?.has_hint || card.hint || !left) return nothing;
  return html`<button class="chip" @click=${() => session.move("hint", { word: card.word })}>
    ${icon("hint")}${t("hint")}<small>${t("hint_cost", { n: left })}</small>
  </button>`;
}
