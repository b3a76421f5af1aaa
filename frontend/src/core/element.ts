import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import type { Snapshot } from "../protocol";
import { type Key, t } from "./i18n";
import type { Session } from "./session";

/** Like Lit's `customElement`, but a page that outlives an update keeps the definition that it has. */
export const element = (name: string) => (type: CustomElementConstructor) => {
  if (!customElements.get(name)) customElements.define(name, type);
};

export const alertLine = (message: string) =>
  message ? html`<p class="note bad" role="alert">${message}</p>` : nothing;

export const reloadNote = (why: Key) =>
  html`<p class="note row spread banner">
    ${t(why)}<button class="chip" @click=${() => location.reload()}>${t("reload")}</button>
  </p>`;

/** A submit handler that is given the form's fields. */
export const submitted =
  (handle: (fields: Record<string, string>, form: HTMLFormElement) => void) => (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    handle(Object.fromEntries(new FormData(form, event.submitter)) as Record<string, string>, form);
  };

export const inputValue = (event: Event): string => (event.target as HTMLInputElement).value;

/** An element that is drawn again whenever its session changes. */
export class SessionElement extends LitElement {
  @property({ attribute: false }) session!: Session;
  @state() protected error = "";
  @state() private unloadable: unknown;
  private unwatch?: () => void;

  /** For elements that are shown only once there is a snapshot. */
  protected get game(): Snapshot {
    return this.session.game as Snapshot;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unwatch?.();
    this.unwatch = undefined;
  }

  protected override update(changed: PropertyValues): void {
    if (this.isConnected) this.unwatch ??= this.session.watch(() => this.requestUpdate());
    super.update(changed);
  }

  protected find<Found extends HTMLElement>(selector: string): Found | null {
    return this.renderRoot.querySelector(selector);
  }

  /** Content whose elements `load` defines. A browser never tries a failed script again, so only a reload helps. */
  protected onDemand(load: () => Promise<unknown>, content: unknown): unknown {
    if (this.unloadable === `${load}`) return reloadNote("unloadable");
    load().catch(() => (this.unloadable = `${load}`));
    return content;
  }

  /** The result of some work, or undefined with `error` saying why it failed. */
  protected async attempt<Result>(work: Promise<Result>): Promise<Result | undefined> {
    this.error = "";
    try {
      return await work;
    } catch (error) {
      this.error = (error as Error).message;
      this.updateComplete.then(() => this.find("[role=alert]")?.scrollIntoView({ block: "nearest" }));
      return undefined;
    }
  }
}
