import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page, type Request } from '@playwright/test';

type Name = string | RegExp;

export const button = (scope: Page | Locator, name: Name) => scope.getByRole('button', { name, exact: true });

/** One browser tab, in the words that a person or a screen reader would use. */
export class Screen {
  /** How many pages the tab has loaded. Recovering from a fault must not add to it. */
  loads = 0;

  readonly #fetching = new Set<Request>();
  #hasAskedAhead = false;

  constructor(readonly page: Page) {
    page.on('domcontentloaded', () => {
      this.loads++;
      this.#hasAskedAhead = false;
    });
    page.on('request', (request) => {
      if (request.url().includes('/assets/')) this.#fetching.add(request);
      this.#hasAskedAhead ||= request.url().includes('/PressedPanel-');
    });
    page.on('requestfinished', (request) => this.#fetching.delete(request));
    page.on('requestfailed', (request) => this.#fetching.delete(request));
  }

  /** Waits for the code that is on its way, and at a table for the usual forms, which follow its first screen. */
  async hasItsCode() {
    if (this.page.isClosed()) return;
    const isAtTable = await this.button('Table menu').isVisible();
    await expect.poll(() => (this.#hasAskedAhead || !isAtTable) && this.#fetching.size === 0).toBe(true);
  }

  button(name: Name) {
    return button(this.page, name);
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  heading(name: Name) {
    return this.page.getByRole('heading', { name, exact: true });
  }

  region(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** The topmost one. */
  get dialog() {
    return this.page.getByRole('dialog').last();
  }

  get feed() {
    return this.page.getByRole('group', { name: 'Entries', exact: true });
  }

  entries(hasText: Name) {
    return this.feed.locator('ol > li').filter({ hasText });
  }

  async entryNumbers() {
    return (await this.feed.getByText(/^#\d+$/).allTextContents()).map((text) => Number(text.slice(1)));
  }

  get reconnecting() {
    return this.page.getByRole('status').getByText('Reconnecting');
  }

  card(name: string) {
    return this.page.getByRole('article', { name, exact: true });
  }

  /** Someone's button in the list of everyone, or a crowd's. */
  tile(name: string) {
    return this.page.locator('.sides').getByRole('listitem', { name, exact: true }).getByRole('button');
  }

  /** That of whoever is pressed. */
  get panel() {
    return this.page.getByRole('region', { name: /^Pressed: / });
  }

  /** Opens someone's full card, in the panel. */
  async showCard(name: string) {
    await this.tile(name).click();
    const summary = this.panel.locator('summary').filter({ hasText: 'Full card' });
    await expect(summary.or(this.panel.getByRole('article'))).toBeVisible();
    if (await summary.isVisible()) await summary.click();
  }

  /** Such as "Fatigue: winded". */
  track(character: string, name: Name) {
    return this.card(character).getByRole('img', { name });
  }

  keptUp(character: string) {
    return this.card(character).getByRole('list', { name: 'Keeping up' }).getByRole('listitem');
  }

  seat(name: string) {
    return this.page.getByRole('list', { name: 'At the table' }).getByText(name);
  }

  pane(name: 'Map' | 'Hero' | 'Desk' | 'Party' | 'Characters' | 'Story') {
    return button(this.page.getByRole('navigation', { name: 'Panes' }), name);
  }

  async tab(name: string) {
    await this.dialog.getByRole('tab', { name }).click();
  }

  async menu(name: Name, item: Name, scope: Page | Locator = this.page) {
    await button(scope, name).click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  async settings(tab: 'Seats' | 'Links' | 'Rules' | 'Pictures' | 'Records') {
    await this.menu('Table menu', 'Table settings');
    await this.tab(tab);
  }

  /** A checkbox or a radio button of the open dialog. */
  choice(name: string) {
    return this.dialog.getByLabel(name, { exact: true });
  }

  async unfold(summary: Name) {
    await this.dialog.locator('summary').filter({ hasText: summary }).click();
  }

  async fill(fields: Record<string, string | number>) {
    for (const [label, value] of Object.entries(fields)) await this.choice(label).fill(String(value));
  }

  async throwDice(faces: Record<string, number>) {
    await this.unfold('Physical dice');
    for (const [die, face] of Object.entries(faces)) await this.fill({ [`${die} die`]: face });
  }

  /** Presses a button of the open dialog, and waits for the dialog to go. */
  async submit(verb: string) {
    await expect(button(this.dialog, verb)).toBeEnabled();
    const open = await this.page.getByRole('dialog').count();
    await button(this.dialog, verb).click();
    await expect(this.page.getByRole('dialog')).toHaveCount(open - 1);
  }

  close() {
    return this.submit('Close');
  }

  /** Closes a dialog whose form has been edited. */
  async discard() {
    const open = await this.page.getByRole('dialog').count();
    await button(this.dialog, 'Close').click();
    await this.button('Discard').click();
    await expect(this.page.getByRole('dialog')).toHaveCount(open - 1);
  }

  get unfinished() {
    return this.page.getByRole('list', { name: 'Unfinished commands' }).getByRole('listitem');
  }

  /** What a browser would say if this field's form were sent. */
  problemOf(label: string) {
    return this.field(label)
      .last()
      .evaluate((field: HTMLInputElement) => field.validationMessage);
  }

  async join(name: string) {
    await this.field('Your name').fill(name);
    await this.button('Take a seat').click();
  }

  async claim(hero: string) {
    await this.button(`Play ${hero}`).click();
    await expect(button(this.card(hero), 'Attack')).toBeVisible();
  }

  async beginCast(power: string, ...targets: string[]) {
    await this.button(`Cast ${power}`).click();
    for (const target of targets) await this.choice(target).check();
  }

  async say(words: string) {
    await this.field('Message').fill(words);
    await this.field('Message').press('Enter');
  }

  /** Presses Copy beside a link, and gives back the link. */
  async copy(label: string) {
    await this.button(`Copy ${label}`).click();
    await expect(this.page.getByText(`${label} copied`)).toBeAttached();
    return this.field(label).inputValue();
  }

  async download(control: Locator) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), control.click()]);
    const buffer = await readFile(await download.path());
    return { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
  }

  async upload(control: Locator, file: Awaited<ReturnType<Screen['download']>>) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), control.click()]);
    await chooser.setFiles(file);
  }
}
