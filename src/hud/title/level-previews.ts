import { JsonText } from '../../core/base/json.ts';
import type { Brief } from '../../core/state/brief.ts';

/** What the campaign's list shows of each level. It goes by the level's text, which a designer's folder may change. */
export class LevelPreviews {
  /** Data URLs. */
  readonly pictures = new Map<string, string>();
  private readonly briefs = new Map<string, Partial<Brief>>();

  briefOf(text: string): Partial<Brief> {
    const brief =
      this.briefs.get(text) ?? (new JsonText(text, 'bad_level', 'The level').parse() as Partial<Brief>);
    this.briefs.set(text, brief);
    return brief;
  }
}
