import { html } from "lit";
import { type Key, t } from "../core/i18n";
import { type Icon, icon } from "../core/icons";
import type { Session } from "../core/session";
import type { Voice } from "./voice";

export type Sheet = "recap" | "turns" | "rules" | "menu" | "invite" | "change_robot" | "new_game" | "end_game";

export const tool = (name: Icon, label: Key, click: () => void, enabled = true) =>
  html`<button ?disabled=${!enabled} @click=${click}>${icon(name)}<span>${t(label)}</span></button>`;

export const soundTool = (voice: Voice) =>
  voice.on ? tool("sound", "mute", () => voice.toggle()) : tool("muted", "unmute", () => voice.toggle());

/** What is always one tap away for a logged-in user. */
export function userTools(session: Session, open: (sheet: Sheet) => void) {
  const { can_step_back, can_overrule, revealed, status, selected_word: word, last_turn } = session.game ?? {};
  const sayAgain = () => session.send("say_again").catch(({ message }) => session.set({ error: message }));
  return [
    tool("undo", "undo", () => session.move("step_back"), can_step_back && revealed),
    tool("overrule", "overrule", () => session.move("overrule"), can_overrule && revealed),
    tool(
      "swap",
      "swap",
      () => word && session.move("swap_word", { word }),
      !!word && status === "waiting_for_question",
    ),
    tool("again", "say_again", sayAgain, !!last_turn),
    tool("invite", "invite", () => open("invite")),
    tool("more", "menu", () => open("menu")),
  ];
}
