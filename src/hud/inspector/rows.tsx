import type { VNode } from 'preact';
import type { Description } from './description.ts';

export function Rows({ rows }: Pick<Description, 'rows'>): VNode {
  return (
    <dl>
      {rows.map(([label, value, swatch]) => (
        <div key={label + value}>
          <dt>
            {swatch && <i class="swatch" style={{ background: swatch }} />}
            {label}
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
