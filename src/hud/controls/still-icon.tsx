import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';

/** An icon that is not built again each time that the HUD refreshes. */
export function StillIcon({ icon: Icon, size }: { icon: LucideIcon; size: number }): VNode {
  return useMemo(() => <Icon size={size} />, [Icon, size]);
}
