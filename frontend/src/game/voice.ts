import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Session } from "../core/session";
import { recall, remember } from "../core/storage";
import type { Line } from "../protocol";

const SOUND_KEY = "sound";
/** A line that has waited longer than this is no longer news, and one that plays longer is stuck. */
const LONGEST_MS = 25_000;
const START_MS = 3000;
const SILENCE = "data:audio/wav;base64,UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQQAAAAAAAAA";

/** Safari lets an element play unasked only once it has played during a tap, so every line uses this one. */
const audio = new Audio();
let unlocked = false;
/** One queue for the page, however many cards it shows. */
let queue = Promise.resolve();
let lastLine = "";
let latest: Line | undefined;
let soundPlaying = false;

/** Speaks the game's lines through this browser: in the pipeline's voice if there is one, else in its own. */
export class Voice implements ReactiveController {
  speaking = false;
  /** The latest line that the browser would not play without a tap. */
  refused?: Line;
  private stop?: () => void;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly session: Session,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener("click", this);
    addEventListener("keydown", this);
  }

  hostDisconnected(): void {
    removeEventListener("click", this);
    removeEventListener("keydown", this);
  }

  /** Even silence stops a phone's music, so a screen that will not speak plays none. */
  handleEvent(): void {
    const { game, runsGame } = this.session;
    const line = this.refused;
    if (!this.on && !(runsGame && game?.status === "idle")) return;
    if ((line || !unlocked) && audio.paused) {
      unlocked = true;
      audio.src = SILENCE;
      audio.play().catch(({ name }) => (unlocked = name !== "NotAllowedError"));
      window.speechSynthesis?.speak(new SpeechSynthesisUtterance());
    }
    if (!line) return;
    this.refuse();
    this.enqueue(line);
  }

  /** Unless the viewer has chosen: on where no speaker is set, but not on a roomful of guests' phones. */
  get on(): boolean {
    const chosen = recall(SOUND_KEY);
    return chosen ? chosen === "on" : !!this.session.game?.screens_speak && this.session.viewer.role !== "guest";
  }

  toggle(): void {
    remember(SOUND_KEY, this.on ? "off" : "on");
    this.stop?.();
    this.host.requestUpdate();
  }

  say(line: Line): void {
    const identity = `${line.id} ${line.text}`;
    if (!this.on || identity === lastLine) return;
    lastLine = identity;
    latest = line;
    if (soundPlaying) audio.pause();
    this.enqueue(line);
  }

  private enqueue(line: Line): void {
    const deadline = Date.now() + LONGEST_MS;
    queue = queue.then(async () => {
      if (!this.on || Date.now() > deadline) return;
      await Promise.race([this.play(line), new Promise((resolve) => setTimeout(resolve, LONGEST_MS))]);
      this.stop?.();
      this.setSpeaking(false);
    });
  }

  private async play(line: Line): Promise<unknown> {
    // A sound gives way to any later line, which may be an answer.
    if (line.sound && line === latest) {
      soundPlaying = true;
      await this.playFile(line.sound).catch(() => {});
      soundPlaying = false;
    }
    if (!line.text || !this.on) return;
    if (!line.voiced) return this.synthesize(line);
    return this.playAudio(line).catch(({ name }) =>
      name === "NotAllowedError" ? this.refuse(line) : this.synthesize(line),
    );
  }

  private async playAudio({ id }: Line): Promise<unknown> {
    const { url } = await this.session.send("get_speech", { line: id });
    return this.playFile(url, () => this.setSpeaking(true));
  }

  private async playFile(path: string, started?: () => void): Promise<unknown> {
    // A cast dashboard is a page of another site.
    audio.src = new URL(path, import.meta.url).href;
    await audio.play();
    this.stop = () => audio.pause();
    started?.();
    return new Promise((resolve) => {
      audio.onended = audio.onpause = audio.onerror = resolve;
    });
  }

  private async synthesize(line: Line): Promise<unknown> {
    // Android's web view, and so the companion app, has no speech synthesis.
    if (!window.speechSynthesis) return;
    const utterance = new SpeechSynthesisUtterance(line.text);
    utterance.lang = line.language;
    utterance.onstart = () => this.setSpeaking(true);
    this.stop = () => speechSynthesis.cancel();
    return new Promise((resolve) => {
      // Safari refuses without a word.
      const ignored = setTimeout(() => unlocked || this.speaking || resolve(this.refuse(line)), START_MS);
      utterance.onend = utterance.onerror = (event: Event) => {
        clearTimeout(ignored);
        resolve((event as SpeechSynthesisErrorEvent)?.error === "not-allowed" && this.refuse(line));
      };
      speechSynthesis.speak(utterance);
    });
  }

  private refuse(line?: Line): void {
    this.refused = line;
    this.host.requestUpdate();
  }

  private setSpeaking(speaking: boolean): void {
    this.speaking = speaking;
    if (speaking) this.refused = undefined;
    this.host.requestUpdate();
  }
}
