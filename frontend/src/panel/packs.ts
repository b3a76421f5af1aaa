import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import base from "../core/base.css";
import { confirmation, dialog } from "../core/dialog";
import { alertLine, element, SessionElement } from "../core/element";
import { language, languageName, t } from "../core/i18n";
import { iconButton } from "../core/icons";
import type { Pack, Shelf } from "../protocol";
import styles from "./library.css";
import "./pack-editor";
import { ALL_COLUMNS, cardList } from "./pack-preview";

const MOST_CARDS_SHOWN = 2000;

/** Every word pack, what is wrong with the household's own, and the editor for those. */
@element("hey-robot-packs")
export class Packs extends SessionElement {
  static override styles = [base, styles];

  @state() private shelf: Shelf = { packs: [], problems: [] };
  @state() private popup: unknown = nothing;
  /** A new object gives a fresh editor. */
  @state() private editing = { pack: "" };
  @state() private saved = "";

  protected override firstUpdated(): void {
    this.refresh();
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
      ${this.saved ? html`<p class="note" role="status">${t("pack_saved", { name: this.saved })}</p>` : nothing}
      ${
        problems.length
          ? html`<ul class="note bad stack" aria-label=${t("problems")}>
              ${problems.map(({ file, line, message }) => html`<li><b>${line ? t("file_line", { file, line }) : file}</b>${message}</li>`)}
            </ul>`
          : nothing
      }
      ${alertLine(this.error)}
      ${this.isAdmin ? keyed(this.editing, this.editor(languages)) : nothing}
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
    const tools = [
      iconButton("edit", t("edit_named", { name }), () => this.edit(id)),
      iconButton("trash", t("delete_named", { name }), remove),
    ];
    return html`<li class="box row spread">
      <button class="open grow" @click=${() => this.show(pack)}>${name}<small>${t("words", { n: size })}</small></button>
      ${own && this.isAdmin ? tools : nothing}
    </li>`;
  }

  private editor(languages: string[]) {
    const saved = async ({ detail }: CustomEvent<string>) => {
      this.edit("");
      await this.refresh();
      this.saved = detail;
      this.scrollIntoView();
    };
    return html`<hey-robot-pack-editor .session=${this.session} .pack=${this.editing.pack} .languages=${languages}
      @saved=${saved} @cancelled=${() => this.edit("")}></hey-robot-pack-editor>`;
  }

  private edit(pack: string): void {
    this.saved = "";
    this.editing = { pack };
  }

  private readonly closePopup = (): void => {
    this.popup = nothing;
  };

  private async show({ id, name, size, own }: Pack): Promise<void> {
    const pack = await this.attempt(this.session.send("get_pack", { pack: id, limit: MOST_CARDS_SHOWN }));
    if (!pack) return;
    const download = html`<div class="row"><button @click=${() => this.download(id)}>${t("download")}</button></div>`;
    this.popup = dialog(name, [own && this.isAdmin ? download : nothing, cardList(pack.cards, size)], this.closePopup);
  }

  private async download(pack: string): Promise<void> {
    const saved = await this.attempt(this.session.send("get_pack_text", { pack }));
    if (!saved) return;
    const { text, column, language } = saved;
    const settings = Object.entries({ column: column === ALL_COLUMNS ? "all" : column, language });
    const lines = settings.flatMap(([name, value]) => (value ? `# ${name}: ${value}\n` : []));
    // With the mark in front, Excel opens the file as UTF-8.
    const file = new Blob(["\ufeff", text.trimEnd(), "\n", ...lines], { type: "text/csv" });
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: `${pack}.csv` }).click();
  }

  private async refresh(request = this.session.send("get_packs")): Promise<void> {
    this.saved = "";
    this.shelf = (await this.attempt(request)) ?? this.shelf;
  }
}
