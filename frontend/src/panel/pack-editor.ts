import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import base from "../core/base.css";
import { confirmation } from "../core/dialog";
import { alertLine, element, inputValue, SessionElement, submitted } from "../core/element";
import { language, languageName, t } from "../core/i18n";
import { select } from "../hass/fields";
import { LIMITS, type PackPreview } from "../protocol";
import "./pack-draft";
import styles from "./pack-editor.css";
import { ALL_COLUMNS, previewOf } from "./pack-preview";

const PAUSE_MS = 250;

const base64Of = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/** Writes a new pack, or changes the one named by `pack`. Fires `saved` with its name, and `cancelled`. */
@element("hey-robot-pack-editor")
export class PackEditor extends SessionElement {
  static override styles = [base, styles];

  @property() pack = "";
  @property({ attribute: false }) languages: string[] = [];
  @state() private name = "";
  @state() private text = "";
  /** Empty for a pack that is played in any language. */
  @state() private language = language;
  @state() private preview?: PackPreview;
  @state() private popup: unknown = nothing;
  private column?: number;
  private pause?: number;
  private latest = 0;

  protected override async firstUpdated(): Promise<void> {
    if (!this.pack) return;
    this.name = this.pack;
    const saved = await this.attempt(this.session.send("get_pack_text", { pack: this.pack }));
    if (!saved) return;
    this.language = saved.language ?? "";
    this.fill(saved.text, saved.column ?? undefined);
    this.scrollIntoView();
    this.find("textarea")?.focus({ preventScroll: true });
  }

  override render() {
    const { preview, pack } = this;
    const chosen = preview?.language ?? this.language;
    // A language that is named in the text itself has the last word.
    const codes = preview?.language ? [chosen] : [...new Set([...this.languages, chosen, ""])];
    const languages = codes.map((id) => ({ id, name: id ? languageName(id) : t("pack_any_language") }));
    return html`<div class="box stack">
      <h2>${pack ? t("edit_named", { name: pack }) : t("new_pack")}</h2>
      <hey-robot-pack-draft .session=${this.session} .language=${chosen || language} @drafted=${this.addDraft}></hey-robot-pack-draft>
      <form class="stack" @submit=${submitted(() => this.save(this.name === pack))}>
        <div class="halves">
          <label>${t("pack_name")}<input required autocomplete="off" maxlength=${LIMITS.name} .value=${this.name} @input=${(event: Event) => (this.name = inputValue(event))} /></label>
          ${select(t("language"), languages, chosen, (id) => (this.language = id))}
          <div class="stack">
            <label>${t("pack_words")}<textarea rows="9" required wrap="off" aria-describedby="format" .value=${this.text} @input=${this.typed}></textarea></label>
            <small id="format">${t("pack_format")}</small>
            <label>${t("pack_file")}<input type="file" accept=".csv,.tsv,.txt,text/*" @change=${this.load} /></label>
          </div>
          <div class="stack">${preview ? [this.columnChoice(preview), previewOf(preview)] : nothing}</div>
        </div>
        ${alertLine(this.error)}
        <div class="row">
          <button class="primary">${t("save")}</button>
          ${pack ? html`<button type="button" @click=${() => this.dispatchEvent(new Event("cancelled"))}>${t("cancel")}</button>` : nothing}
        </div>
      </form>
      ${this.popup}
    </div>`;
  }

  private columnChoice({ columns, column }: PackPreview) {
    if (!columns.length) return nothing;
    const choices = [
      ...columns.map(({ number, name }) => ({ id: String(number), name: `${number}: ${name}` })),
      { id: String(ALL_COLUMNS), name: t("pack_all_columns") },
    ];
    return select(t("pack_column"), choices, String(column), (id) => this.fill(this.text, Number(id)));
  }

  private typed(event: Event): void {
    this.text = inputValue(event);
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.fill(this.text, this.column), PAUSE_MS);
  }

  private addDraft({ detail }: CustomEvent<{ theme: string; text: string }>): void {
    this.name ||= detail.theme.split(/[:,]/)[0]?.replaceAll("/", " ").slice(0, LIMITS.name) ?? "";
    this.fill(`${this.text.trimEnd()}\n${detail.text}`.trimStart(), this.column);
  }

  private async load(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (!file) return;
    // One byte past the limit is enough for the server to refuse it.
    const sent = base64Of(file.slice(0, LIMITS.pack_bytes + 1));
    const read = await this.attempt(sent.then((file) => this.session.send("read_pack_file", { file })));
    input.value = "";
    if (!read) return;
    this.name ||= file.name.replace(/\.\w+$/, "").slice(0, LIMITS.name);
    this.fill(read.text);
  }

  /** Shows a text with its cards. A reply that has been overtaken is dropped. */
  private async fill(text: string, column?: number): Promise<void> {
    this.text = text;
    this.column = column;
    const mine = ++this.latest;
    const request = () => this.session.send("preview_pack", { text: this.sendable, column, viewer_language: language });
    const preview = text.trim() ? await this.attempt(request()) : undefined;
    if (mine !== this.latest) return;
    this.preview = preview;
    if (column !== undefined && preview && !preview.columns.length) this.fill(text);
  }

  /** Home Assistant closes a connection that is sent a huge message. */
  private get sendable(): string {
    return this.text.slice(0, LIMITS.pack_bytes + 1);
  }

  private async save(replace: boolean): Promise<void> {
    const { name, preview } = this;
    // Whoever saves has seen which column was guessed, so that is now settled.
    const column = this.column ?? (preview?.columns.length ? preview.column : undefined);
    const fields = { name, text: this.sendable, language: this.language || undefined, column, replace };
    try {
      this.error = "";
      await this.session.send("save_pack", fields);
      this.dispatchEvent(new CustomEvent("saved", { detail: name }));
    } catch (error) {
      const { message, cause } = error as Error;
      if (cause !== "pack_exists") this.error = message;
      else this.popup = confirmation(message, t("pack_replace"), () => this.save(true), this.closePopup);
    }
  }

  private readonly closePopup = (): void => {
    this.popup = nothing;
  };
}
