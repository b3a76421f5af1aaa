import { html } from "lit";
import { type Mood, robot } from "./robot";

/** The robot and the game's name, above a line of text. */
export const hero = (mood: Mood, line: string) =>
  html`<div class="hero">${robot(mood)}<div><h2 lang="en">Hey <span>Robot</span></h2><p role="status">${line}</p></div></div>`;
