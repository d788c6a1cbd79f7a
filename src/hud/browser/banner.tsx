import { render, type VNode } from 'preact';
import '../styles/banner.css';

interface Banner {
  text: string;
  /** `refusal` labels the other button, where "Later" would not fit. */
  action?: { label: string; refusal?: string; run(): void };
}

const banners = new Map<string, Banner>();
/** Apart from the HUD, since there may be news before that has started. */
const root = Object.assign(document.createElement('div'), { className: 'banners' });

function Banners(): VNode[] {
  return [...banners].map(([topic, { text, action }]) => (
    <div key={topic} class="panel" role="alert">
      <p>{text}</p>
      <div class="row">
        {action && (
          <button type="button" class="primary" onClick={action.run}>
            {action.label}
          </button>
        )}
        <button type="button" onClick={() => hideBanner(topic)}>
          {action?.refusal ?? (action ? 'Later' : 'OK')}
        </button>
      </div>
    </div>
  ));
}

/** News from the browser, which stays until it is answered. It replaces any on the same topic. */
export function showBanner(topic: string, text: string, action?: Banner['action']): void {
  banners.set(topic, { text, action });
  if (!root.isConnected) document.body.append(root);
  render(<Banners />, root);
}

export function hideBanner(topic: string): void {
  if (banners.delete(topic)) render(<Banners />, root);
}
