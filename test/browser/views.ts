import { expect } from '@playwright/test';

/** Opens a view by its button, which on a phone is folded away under Views. */
export async function openView(game, press: 'click' | 'tap', name: string): Promise<void> {
  const [view, fold] = [game.button(name), game.button('Views')];
  await expect(view.or(fold).first()).toBeVisible();
  if (!(await view.isVisible())) await fold[press]();
  await view[press]();
}
