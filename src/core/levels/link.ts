import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { inflated } from '../base/inflate.ts';
import { Refusal } from '../base/refusal.ts';
import { LINK_MARK } from './schema.ts';

// Browsers and Node have both, but the language's own types do not.
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

/** Characters. Mail and chat cut longer links short. */
export const LONGEST_LINK = 16_000;

/** Text, deflated and in the letters that an address may hold. */
export function packText(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Takes a whole link, or only what follows its mark. */
export function unpackText(link: string): string {
  const packed = (link.split(LINK_MARK).at(-1) ?? '').replace(/\s/g, '').replace(/[.,;>)\]]{1,3}$/, '');
  const damaged = new Refusal(
    'bad_link',
    'The link is damaged, or has been cut short. Ask for it again, or for the file.',
  );
  if (!/^[\w-]+$/.test(packed) || packed.length % 4 === 1) throw damaged;
  const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
  return strFromU8(inflated('The link', bytes, damaged));
}
