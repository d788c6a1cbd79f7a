import { Layout } from '../../tools/input/keys.ts';

/** Only Chromium has this, and only over HTTPS or on localhost. */
type WithKeyboard = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

export const layout = new Layout();

/** Learns the layout from the keys that are pressed, and sooner from a browser that tells it. */
export function followLayout(onLearnt: () => void): void {
  window.addEventListener('keydown', (event) => layout.learnFrom(event), { capture: true });
  (navigator as WithKeyboard).keyboard?.getLayoutMap().then(
    (keys) => {
      for (const [code, key] of keys) layout.learn(code, key);
      onLearnt();
    },
    // A page in another site's frame is refused.
    () => {},
  );
}
