import { html } from "lit";

export type Mood = "idle" | "asleep" | "listening" | "thinking" | "speaking" | "happy" | "sad";

const OPEN_EYES = "M45 52v7M75 52v7";
/** Each mood's eyes and mouth. */
const FACES: Record<Mood, [string, string]> = {
  idle: [OPEN_EYES, "M53 71q7 5 14 0"],
  asleep: ["M41 58h8M71 58h8", "M58 72h4"],
  listening: ["M45 49v11M75 49v11", "M58 72a2 2 0 1 0 4 0 2 2 0 0 0-4 0"],
  thinking: ["M45 50v3M75 50v3", "M51 71h.1M60 71h.1M69 71h.1"],
  speaking: [OPEN_EYES, "M48 71v2m8-4v6m8-6v6m8-4v2"],
  happy: ["M39 56q6-9 12 0M69 56q6-9 12 0", "M50 67q10 13 20 0z"],
  sad: ["m41 57 8-3m22 0 8 3", "M53 73q7-5 14 0"],
};

export const robot = (mood: Mood) =>
  html`<svg class="robot ${mood}" viewBox="0 0 120 120" aria-hidden="true">
    <path d="M30 118q0-26 30-26t30 26z" fill="#17a394" />
    <path d="M50 109h.1m10 0h.1m10 0h.1" stroke="#0c5f5a" stroke-width="5" />
    <g class="head">
      <path d="M60 28V14" stroke="#17a394" stroke-width="5" />
      <circle class="bulb" cx="60" cy="11" r="7" fill="#ffc933" />
      <rect x="4" y="48" width="112" height="28" rx="9" fill="#ffc933" />
      <rect x="13" y="25" width="94" height="74" rx="28" fill="#17a394" />
      <rect x="13" y="25" width="94" height="69" rx="28" fill="#3ad6c0" />
      <rect x="23" y="37" width="74" height="47" rx="20" fill="#201a3c" />
      <path class="eyes" d=${FACES[mood][0]} />
      <path class="mouth" d=${FACES[mood][1]} />
    </g>
  </svg>`;
