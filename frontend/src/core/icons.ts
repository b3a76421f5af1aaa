import { html } from "lit";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  again: "M4 5h16v11H10l-4 4v-4H4zM9 10.5h6",
  check: "m5 13 5 5 9-11",
  close: "m6 6 12 12M18 6 6 18",
  edit: "m4 20 1-5L16 4l4 4L9 19z",
  flag: "M6 21V4h12l-3 4 3 4H6",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  heart: "M12 20 5 13a4.5 4.5 0 0 1 7-6 4.5 4.5 0 0 1 7 6z",
  help: "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 4.5v.1",
  hint: "M9 17v-2a6 6 0 1 1 6 0v2zm1 4h4",
  invite: "M6 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M3 21a7 6 0 0 1 14 0m2-13v6m-3-3h6",
  list: "M4 6h16M4 12h16M4 18h16",
  mask: "M2 8q10-3 20 0c0 9-7 10-10 6-3 4-10 3-10-6m5 3h1.5m7 0H17",
  mic: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zm-4 5a7 7 0 0 0 14 0m-7 7v3",
  more: "M5 12h.5m6.25 0h.5m6.25 0h.5",
  muted: "M3 9v6h4l5 4V5L7 9zm13 0 6 6m0-6-6 6",
  overrule: "M12 4v16m-4 0h8M5 7h14M5 7l-3 7h6zm14 0-3 7h6z",
  pause: "M8 5v14m8-14v14",
  play: "M7 5v14l12-7z",
  redo: "m16 4 4 5-4 5m4-5H9a5 5 0 0 0 0 11h4",
  sound: "M3 9v6h4l5 4V5L7 9zm13 0q2 3 0 6m3-9q4 6 0 12",
  star: "m12 3 3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z",
  swap: "M4 8h15l-4-4m5 12H5l4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  tv: "M3 5h18v12H3zm5 16h8",
  undo: "M8 4 4 9l4 5M4 9h11a5 5 0 0 1 0 11h-4",
  waves: "M4 10v4m4-7v10m4-13v16m4-12v8m4-5v2",
};
export type Icon = keyof typeof PATHS;

export const icon = (name: Icon) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

export const iconButton = (name: Icon, label: string, click: (event: Event) => void) =>
  html`<button type="button" class="round" aria-label=${label} title=${label} @click=${click}>${icon(name)}</button>`;
