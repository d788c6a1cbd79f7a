import { play } from './play.ts';

/** Imports one file among `others`, and gives the reply, whether it worked or not, with a way to look at the ground. */
export async function importOf(name: string, content: string | Uint8Array, options = '', others = {}) {
  const game = await play('', { ...others, [name]: content });
  const reply = await game.run(`import ${name} crew:none ${options}`);
  return { ...reply, game, cell: (at: string) => game.must(`cell at:${at}`) };
}
