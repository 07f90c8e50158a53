type Child = Node | string | false | undefined;

/** Makes an element. Strings become text, never markup, so a student's words are safe to pass. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function button(
  label: string,
  onPress: () => void,
  attributes: Readonly<Record<string, string>> = {},
): HTMLButtonElement {
  const element = h('button', { type: 'button', class: 'tw-button', ...attributes }, label);
  element.addEventListener('click', onPress);
  return element;
}

export type Toggle = { readonly label: HTMLLabelElement; readonly input: HTMLInputElement };

export function toggle(text: string, isOn: boolean, onChange: (isOn: boolean) => void): Toggle {
  const input = h('input', { type: 'checkbox', role: 'switch' });
  input.checked = isOn;
  input.addEventListener('change', () => onChange(input.checked));
  return { label: h('label', { class: 'tw-toggle' }, input, text), input };
}

/** A canvas that takes the keyboard. Its role makes a screen reader pass the keys on. */
export function gameCanvas(label: string): HTMLCanvasElement {
  return h('canvas', { class: 'tw-canvas', role: 'application', tabindex: '0', 'aria-label': label });
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
