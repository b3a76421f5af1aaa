import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import base from "../core/base.css";
import { confirmation, dialog } from "../core/dialog";
import { alertLine, element, SessionElement, submitted } from "../core/element";
import { language, languageName, t } from "../core/i18n";
import { iconButton } from "../core/icons";
import { checkbox, select } from "../hass/fields";
import type { Commands, Pack } from "../protocol";
import styles from "./library.css";

type Shelf = Commands["get_packs"][1];

/** Every word pack, what is wrong with the household's own, and a form to paste a new one. */
@element("hey-robot-packs")
export class Packs extends SessionElement {
  static override styles = [base, styles];

  @state() private shelf: Shelf = { packs: [], problems: [] };
  @state() private popup: unknown = nothing;
  @state() private language = language;
  @state() private replace = false;
  @state() private saved = "";

  protected override firstUpdated(): void {
    this.refresh(this.session.send("get_packs"));
  }

  private get isAdmin(): boolean {
    return this.session.viewer.role === "admin";
  }

  override render() {
    const { packs, problems } = this.shelf;
    const [pageLanguage = language] = document.documentElement.lang.split("-");
    const languages = [...new Set([language, pageLanguage, ...packs.map((pack) => pack.language)])];
    const own = packs.filter((pack) => pack.own);
    const tiles = (shown: Pack[]) => html`<ul class="tiles">${shown.map((pack) => this.tile(pack))}</ul>`;
    return html`<div class="stack page">
      <h2>${t("own_packs")}</h2>
      ${own.length ? tiles(own) : html`<p>${t("no_own_packs")}</p>`}
      ${
        problems.length
          ? html`<ul class="note bad stack" aria-label=${t("problems")}>
              ${problems.map(({ file, line, message }) => html`<li><b>${line ? t("file_line", { file, line }) : file}</b>${message}</li>`)}
            </ul>`
          : nothing
      }
      ${this.isAdmin ? this.form(languages) : alertLine(this.error)}
      <h2>${t("built_in_packs")}</h2>
      ${languages.map((code) => {
        const shown = packs.filter((pack) => !pack.own && pack.language === code);
        return shown.length
          ? html`<details ?open=${code === language}><summary>${languageName(code)}</summary>${tiles(shown)}</details>`
          : nothing;
      })}
      ${this.popup}
    </div>`;
  }

  private tile(pack: Pack) {
    const { id, name, size, own } = pack;
    const remove = () => {
      const confirmed = () => this.refresh(this.session.send("delete_pack", { pack: id }));
      this.popup = confirmation(t("delete_confirm", { name }), t("delete"), confirmed, this.closePopup);
    };
    return html`<li class="box row spread">
      <button class="open grow" @click=${() => this.show(pack)}>${name}<small>${t("words", { n: size })}</small></button>
      ${own && this.isAdmin ? iconButton("trash", t("delete_named", { name }), remove) : nothing}
    </li>`;
  }

  private form(languages: string[]) {
    const choices = languages.map((id) => ({ id, name: languageName(id) }));
    return html`<form class="box stack" @submit=${submitted(({ name = "", text = "" }, form) => this.save(name, text, form))}>
      <div class="tiles">
        <label>${t("pack_name")}<input name="name" required autocomplete="off" /></label>
        ${select(t("language"), choices, this.language, (id) => (this.language = id))}
      </div>
      <label>${t("pack_words")}<textarea name="text" rows="6" required aria-describedby="format"></textarea></label>
      <small id="format">${t("pack_format")}</small>
      ${alertLine(this.error)}
      ${this.saved ? html`<p class="note" role="status">${t("pack_saved", { name: this.saved })}</p>` : nothing}
      <div class="row spread">
        ${checkbox(t("pack_replace"), this.replace, (on) => (this.replace = on))}
        <button class="primary">${t("save")}</button>
      </div>
    </form>`;
  }

  private readonly closePopup = (): void => {
    this.popup = nothing;
  };

  private async show({ id, name }: Pack): Promise<void> {
    const pack = await this.attempt(this.session.send("get_pack", { pack: id }));
    if (!pack) return;
    const words = pack.cards.map(({ word, points }) => html`<li>${word} <b>${points}</b></li>`);
    this.popup = dialog(name, html`<ul class="row words" tabindex="0">${words}</ul>`, this.closePopup);
  }

  private async save(name: string, text: string, form: HTMLFormElement): Promise<void> {
    const { language, replace } = this;
    await this.refresh(this.session.send("save_pack", { name, text, language, replace }));
    if (this.error) return;
    this.saved = name;
    for (const field of form.querySelectorAll<HTMLInputElement>("[name]")) field.value = "";
  }

  private async refresh(request: Promise<Shelf>): Promise<void> {
    this.saved = "";
    this.shelf = (await this.attempt(request)) ?? this.shelf;
  }
}
