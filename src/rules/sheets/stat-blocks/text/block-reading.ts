import type { Ruleset } from '../../../rulesets/ruleset';
import type { SheetEdit } from '../../creation/description';
import { quotedText, type Warning, warning } from '../warning';
import type { Block } from './blocks';
import type { PastedText, Span } from './pasted-text';
import type { ParseContext } from './values';

/** What has been made of one character's text so far: its single fields, its notes and its warnings. */
export class BlockReading {
  readonly warnings: Warning[] = [];
  fields: SheetEdit = {};
  private readonly kept: { at: number; text: string }[] = [];
  private readonly given = new Set<string>();
  private readonly inDice: boolean;
  private readonly foreignDie: boolean;

  constructor(
    readonly page: PastedText,
    { pieces }: Block,
    readonly ruleset: Ruleset,
  ) {
    const ratings = pieces.flatMap((piece) => (piece.is === 'attribute' ? piece : []));
    this.inDice = ruleset.ratings.style.startsWith('dice') || ratings.some(({ value }) => /\dd/i.test(value));
    this.foreignDie = ratings.some(({ valueAt, end }) => /\d\s?[wд]/i.test(page.text.slice(valueAt, end)));
  }

  at = (position: number): ParseContext => ({
    ruleset: this.ruleset,
    inDice: this.inDice,
    foreignDie: this.foreignDie,
    warn: (code, detail, suggestion) =>
      this.warnings.push(warning(code, this.page.lineAt(position).number, detail, suggestion)),
  });

  words = ({ start, end }: Span): string => this.page.words(start, end);

  get notes(): string {
    return this.kept
      .toSorted((a, b) => a.at - b.at)
      .map(({ text }) => text)
      .join('\n');
  }

  /** Puts a stretch in the notes. */
  keep(span: Span, text = this.words(span)): void {
    this.kept.push({ at: span.start, text });
  }

  unread(span: Span, why = 'was not understood'): void {
    this.keep(span);
    this.at(span.start).warn(
      'unread-text',
      `${quotedText(this.words(span))} ${why}, and is kept in the notes.`,
    );
  }

  /** Sets a field the first time that it is given. Cash in another coin adds to what there is. */
  set(key: string, span: Span, { stats, points, health, cash, ...rest }: SheetEdit): void {
    if (this.given.has(key)) {
      this.keep(span);
      const detail = `${quotedText(this.words(span))} is the second of its kind, and is kept in the notes.`;
      this.at(span.start).warn('repeated', detail);
      return;
    }
    this.given.add(key);
    const old = this.fields;
    this.fields = {
      ...old,
      ...rest,
      ...(cash !== undefined && { cash: cash + (old.cash ?? 0) }),
      stats: { ...old.stats, ...stats },
      points: { ...old.points, ...points },
      health: { ...old.health, ...health },
    };
  }
}
