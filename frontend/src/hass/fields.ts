import { html } from "lit";
import { inputValue } from "../core/element";
import { t } from "../core/i18n";
import type { Choice, Setup } from "../protocol";

/** The robots that are the game's own go by a name in the viewer's language. */
export const robotChoices = ({ robots }: Setup): Choice[] =>
  robots.map(({ id, name, kind }) => ({ id, name: kind === "model" ? name : t(kind) }));

export const select = (label: string, choices: Choice[], chosen: string | undefined, choose: (id: string) => void) =>
  html`<label>${label}
    <select @change=${(event: Event) => choose(inputValue(event))}>
      ${choices.map(({ id, name }) => html`<option value=${id} .selected=${id === chosen}>${name}</option>`)}
    </select>
  </label>`;

export const checkbox = (label: string, checked: boolean, set: (checked: boolean) => void) =>
  html`<label class="choice"><input type="checkbox" .checked=${checked} @change=${() => set(!checked)} />${label}</label>`;

export const radios = (legend: string, choices: Choice[], chosen: string, choose: (id: string) => void) =>
  html`<fieldset>
    <legend>${legend}</legend>
    <div class="row">
      ${choices.map(
        ({ id, name }) =>
          html`<label class="choice"><input type="radio" name=${legend} .checked=${id === chosen} @change=${() => choose(id)} />${name}</label>`,
      )}
    </div>
  </fieldset>`;

/** The games to play against a robot, the suggested one first. Only a language model can be outwitted. */
export function presetsFor({ presets, robots }: Setup, robot: string) {
  const others = presets.filter(({ id }) => id !== "outwit");
  const isModel = robots.some(({ id, kind }) => id === robot && kind === "model");
  return isModel ? [...presets.filter(({ id }) => id === "outwit"), ...others] : others;
}
