/** The little of the DOM that the page uses. The DOM's own types would leak into every Node tool. */
export interface Element {
  innerHTML: string;
  textContent: string;
  value: string;
  type: string;
  lang: string;
  href: string;
  download: string;
  ariaBusy: string;
  ariaInvalid: string;
  checked: boolean;
  disabled: boolean;
  hidden: boolean;
  scrollTop: number;
  readonly dataset: Readonly<Partial<Record<string, string>>>;
  readonly classList: { toggle(name: string, isOn?: boolean): void };
  querySelector(selector: string): Element | null;
  closest(selector: string): Element | null;
  addEventListener(type: string, listener: (event: { readonly target: Element }) => void): void;
  getBoundingClientRect(): { readonly top: number; readonly bottom: number };
  click(): void;
  focus(): void;
}

interface Browser {
  readonly document: { title: string; readonly documentElement: Element; createElement(tag: string): Element };
  readonly innerHeight: number;
  readonly navigator: { readonly language: string };
  addEventListener(type: string, listener: (event: { preventDefault(): void }) => void): void;
}

export const browser = globalThis as unknown as Browser;

export function find(selector: string, within = browser.document.documentElement): Element {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}
