import type { Plan } from '../core/geometry/plane.ts';

// The Simplex face of the Hershey fonts, drawn by Dr A. V. Hershey at the US National Bureau of Standards.
// The coordinates are from the public-domain data of the hersheytext package.

/** ASCII from the space on. A glyph is its advance and then strokes of x, y pairs, each number a character counted from "0". */
const GLYPHS = [
  '>|:545B 5G4H5I6H5G|@444; <4<;|F;04P A0:P 4=B= 3CAC',
  'D808M <0<M A7?5<4845537394;5<7==??@@AACAF?H<I8I5H3F',
  'HE43I 84:6:89:7;5;3937456484:5=6@6C5E4 AB?C>E>G@IBIDHEFEDCBAB',
  'JG=G<F;E;D<C>AC?F=H;I7I5H4G3E3C4A5@<<=;>9>7=5;49587899<;?@FBHDIFIGHGG|:5645546567594:',
  '>;09275594>4B5G7K9N;P|>30527599:>:B9G7K5N3P|@8:8F 3==C ==3C|J=7=I 4@F@|85E4F3E4D5E5G3I|J4@F@',
  '84D3E4F5E4D|FD02P|D9465483=3@4E6H9I;I>H@EA@A=@8>5;494|D6887;4;I|D4948566584<4>5?6@8@:?<=?3IAI',
  'D54@4:<=<?=@>AAAC@F>H;I8I5H4G3E|D=43BBB =4=I|D?4544=5<8;;;><@>AAAC@F>H;I8I5H4G3E',
  'D@7?5<4:475584=4B5F7H:I;I>H@FACAB@?>=;<:<7=5?4B|DA47I 34A4',
  'D845547495;7<;=>>@@ABAE@G?H<I8I5H4G3E3B4@6>9==<?;@9@7?5<484',
  'D@;?>=@:A9A6@4>3;3:476594:4=5?7@;@@?E=H:I8I5H4F|84=3>4?5>4= 4D3E4F5E4D|84=3>4?5>4= 5E4F3E4D5E5G3I',
  'HD74@DI|J4=F= 4CFC|H47D@4I|B3938465574;4=5>6?8?:><==9?9B 9G8H9I:H9G',
  'LB<A:?9<9::9;8>8A9C;D>D@CAA <9:;9>9A:C;D B9AAACCDEDGBH?H=G:F8D6B5?4<49576584:3=3@4C5E7G9H<I?IBHDGEF C9BABCCD',
  'B941I 94AI 4B>B|D444I 44=4@5A6B8B:A<@==> 4>=>@?A@BBBEAG@H=I4I|FB9A7?5=4947557493<3A4D5F7H9I=I?HAFBD',
  'D444I 44;4>5@7A9B<BAAD@F>H;I4I|B444I 44A4 4><> 4IAI|@444I 44A4 4><>',
  'FB9A7?5=4947557493<3A4D5F7H9I=I?HAFBDBA =ABA|F444I B4BI 4>B>|8444I|@<4<D;G:H8I6I4H3G2D2B',
  'D444I B44B 9=BI|>444I 4I@I|H444I 44<I D4<I D4DI|F444I 44BI B4BI',
  'F947557493<3A4D5F7H9I=I?HAFBDCAC<B9A7?5=494|D444I 44=4@5A6B8B;A=@>=?4?',
  'F947557493<3A4D5F7H9I=I?HAFBDCAC<B9A7?5=494 <EBK|D444I 44=4@5A6B8B:A<@==>4> ;>BI',
  'DA7?5<4845537394;5<7==??@@AACAF?H<I8I5H3F|@848I 14?4|F444C5F7H:I<I?HAFBCB4|B149I A49I',
  'H247I <47I <4AI F4AI|D34AI A43I|B149>9I A49>|DA43I 34A4 3IAI|>404P 505P 40;0 4P;P|>04>L',
  '>909P :0:P 30:0 3P:P|@820@ 82@@|B0PBP|8593;3=4>5=4<3=|D?;?I ?>=<;;8;6<4>3A3C4F6H8I;I=H?F',
  'B444I 4>6<8;;;=<?>@A@C?F=H;I8I6H4F|B?>=<;;8;6<4>3A3C4F6H8I;I=H?F|D?4?I ?>=<;;8;6<4>3A3C4F6H8I;I=H?F',
  'B3A?A??>==<;;8;6<4>3A3C4F6H8I;I=H?F|>:48465585I 2;9;|D?;?K>N=O;P8P6O ?>=<;;8;6<4>3A3C4F6H8I;I=H?F',
  'D444I 4?7<9;<;><???I|83445544334 4;4I|:5465746354 6;6L5O3P1P|@444I >;4E 8A?I|8444I',
  'N4;4I 4?7<9;<;><???I ??B<D;G;I<J?JI|D4;4I 4?7<9;<;><???I|D8;6<4>3A3C4F6H8I;I=H?F@C@A?>=<;;8;',
  'B4;4P 4>6<8;;;=<?>@A@C?F=H;I8I6H4F|D?;?P ?>=<;;8;6<4>3A3C4F6H8I;I=H?F|<4;4I 4A5>7<9;<;',
  'B>>=<:;7;4<3>4@6A;B=C>E>F=H:I7I4H3F|>545E6H8I:I 2;9;|D4;4E5H7I:I<H?E ?;?I|@2;8I >;8I',
  'F3;7I ;;7I ;;?I C;?I|B3;>I >;3I|@2;8I >;8I6M4O2P1P|B>;3I 3;>; 3I>I',
  '>907162545668798;8=6? 71636577889:9<8>4@8B9D9F8H7I6K6M7O 6A8C8E7G6H5J5L6N7O9P|8404P',
  '>507182949688796;6=8? 71838577685:5<6>:@6B5D5F6H7I8K8M7O 8A6C6E7G8H9J9L8N7O5P',
  'H3C3A4>6=8=:>>A@BBBDAE? 3A4?6>8>:?>B@CBCDBE?E=',
].flatMap((row) => row.split('|'));
/** In the units of the glyphs. */
const FACE = { size: 29, baseline: 25 };
const DEGREE = '<5484:6:98;5;393654';
const STAND_INS: Record<string, string> = {
  '×': 'x',
  '–': '-',
  '—': '-',
  '−': '-',
  '’': "'",
  '“': '"',
  '”': '"',
};

function numbersOf(text: string): number[] {
  return [...text].map((letter) => letter.charCodeAt(0) - 48);
}

/** The pen strokes of a text that is centred on a point of its baseline. Accents are dropped, and a letter that the face lacks is a question mark. */
export function strokesOf(text: string, [x, y]: Plan, size: number): Plan[][] {
  const letters = [...text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/\s/g, ' ')];
  const glyphOf = (letter: string): string | undefined =>
    GLYPHS[(STAND_INS[letter] ?? letter).charCodeAt(0) - 32];
  const glyphs = letters.map((letter) => (letter === '°' ? DEGREE : (glyphOf(letter) ?? glyphOf('?') ?? '')));
  const unit = size / FACE.size;
  let pen = x - (unit * glyphs.reduce((sum, glyph) => sum + numbersOf(glyph)[0], 0)) / 2;
  return glyphs.flatMap((glyph) => {
    const left = pen;
    pen += unit * numbersOf(glyph)[0];
    return glyph
      .slice(1)
      .split(' ')
      .map(numbersOf)
      .map((numbers) =>
        numbers.flatMap((across, n): Plan[] =>
          n % 2 ? [] : [[left + unit * across, y + unit * (numbers[n + 1] - FACE.baseline)]],
        ),
      );
  });
}
