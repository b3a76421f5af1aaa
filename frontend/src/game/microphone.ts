import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import base from "../core/base.css";
import { element, SessionElement } from "../core/element";
import { t } from "../core/i18n";
import { icon } from "../core/icons";
import { LIMITS } from "../protocol";

const SAMPLE_RATE = 16000;

/** A recording as `transcribe` takes it. Decoding resamples it. */
async function toBase64Pcm(recording: Blob): Promise<string> {
  const audio = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await recording.arrayBuffer());
  const samples = audio.getChannelData(0).subarray(0, SAMPLE_RATE * LIMITS.audio_seconds);
  const pcm = Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 0x7fff);
  return btoa(Array.from(new Uint8Array(pcm.buffer), (byte) => String.fromCharCode(byte)).join(""));
}

/** Tap to record and again to stop. Fires `heard` with the transcript. */
@element("hey-robot-microphone")
export class Microphone extends SessionElement {
  static override styles = base;

  @state() private recorder?: MediaRecorder;
  @state() private busy = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.recorder?.stop();
  }

  override render() {
    if (!this.game.can_transcribe) return nothing;
    return html`<button class="chip ${this.recorder ? "primary" : ""}" aria-busy=${this.busy} @click=${this.toggle}>
      ${icon(this.recorder ? "waves" : "mic")}${t(this.recorder ? "mic_stop" : this.busy ? "mic_busy" : "mic_start")}
    </button>`;
  }

  private async toggle(): Promise<void> {
    if (this.busy) return this.recorder?.stop();
    this.busy = true;
    this.session.set({ error: "" });
    try {
      const recording = await this.record();
      if (!this.isConnected) return;
      const audio = await toBase64Pcm(recording).catch(() => "");
      const text = audio && (await this.session.send("transcribe", { audio })).text.trim();
      if (!text) throw new Error(t("mic_silence"));
      this.dispatchEvent(new CustomEvent("heard", { detail: text }));
    } catch (error) {
      this.session.set({ error: (error as Error).message });
    } finally {
      this.busy = false;
    }
  }

  private async record(): Promise<Blob> {
    if (!isSecureContext) throw new Error(t("mic_insecure"));
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => {
      throw new Error(t("mic_denied"));
    });
    const recorder = new MediaRecorder(stream);
    const recorded = new Promise<BlobEvent>((resolve) => recorder.addEventListener("dataavailable", resolve));
    const limit = setTimeout(() => recorder.stop(), this.isConnected ? LIMITS.audio_seconds * 1000 : 0);
    recorder.start();
    this.recorder = recorder;
    const { data } = await recorded;
    this.recorder = undefined;
    clearTimeout(limit);
    for (const track of stream.getTracks()) track.stop();
    return data;
  }
}
