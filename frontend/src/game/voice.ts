import type { Session } from "../core/session";
import { recall, remember } from "../core/storage";
import type { Line } from "../protocol";

const SOUND_KEY = "sound";
/** A line that has waited longer than this is no longer news, and one that plays longer is stuck. */
const LONGEST_MS = 25_000;

/** One queue for the page, however many cards it shows. */
let queue = Promise.resolve();
let lastLine = "";

/** Speaks the game's lines through this browser: in the pipeline's voice if there is one, else in its own. */
export class Voice {
  speaking = false;
  private stop?: () => void;

  constructor(
    private readonly session: Session,
    private readonly changed: () => void,
  ) {}

  /** Unless the viewer has chosen: on where no speaker is set, but not on a roomful of guests' phones. */
  get on(): boolean {
    const chosen = recall(SOUND_KEY);
    return chosen ? chosen === "on" : !!this.session.game?.screens_speak && this.session.viewer.role !== "guest";
  }

  toggle(): void {
    remember(SOUND_KEY, this.on ? "off" : "on");
    this.stop?.();
    this.changed();
  }

  say(line: Line): void {
    const identity = `${line.id} ${line.text}`;
    if (!this.on || identity === lastLine) return;
    lastLine = identity;
    const deadline = Date.now() + LONGEST_MS;
    queue = queue.then(async () => {
      if (!this.on || Date.now() > deadline) return;
      await Promise.race([this.play(line), new Promise((resolve) => setTimeout(resolve, LONGEST_MS))]);
      this.stop?.();
      this.setSpeaking(false);
    });
  }

  private play(line: Line): Promise<unknown> {
    return line.voiced ? this.playAudio(line).catch(() => this.synthesize(line)) : this.synthesize(line);
  }

  private async playAudio({ id }: Line): Promise<unknown> {
    const audio = new Audio((await this.session.send("get_speech", { line: id })).url);
    await audio.play();
    this.stop = () => audio.pause();
    this.setSpeaking(true);
    return new Promise((resolve) => {
      audio.onpause = audio.onerror = resolve;
    });
  }

  private async synthesize({ text, language }: Line): Promise<unknown> {
    // Android's web view, and so the companion app, has no speech synthesis.
    if (!window.speechSynthesis) return;
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = language;
    utterance.onstart = () => this.setSpeaking(true);
    this.stop = () => speechSynthesis.cancel();
    return new Promise((resolve) => {
      utterance.onend = utterance.onerror = resolve;
      speechSynthesis.speak(utterance);
    });
  }

  private setSpeaking(speaking: boolean): void {
    this.speaking = speaking;
    this.changed();
  }
}
