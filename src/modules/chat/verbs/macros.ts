import { missing, Problem } from '../../../platform/problems/problem';
import { inChat } from '../../../rules/kernel/chat';
import { nameKey } from '../../../rules/kernel/names';
import { didYouMean } from '../../../rules/kernel/suggest';
import { needed } from '../reading/clauses';
import { type ChatProfile, type Intent, telling } from '../reading/intent';
import { CHAT_LIMITS, isAmong, UnreadLine, withoutPrefix } from '../reading/line';
import { startsAsDice } from '../reading/options';
import type { ChatTable } from '../reading/table';
import type { ChatVerb, VerbLine } from './verb';

const { macros: MAX_MACROS, macroLength, macroNameLength } = CHAT_LIMITS;
/** More are listed by name alone, so that the list fits one message. */
const MAX_SHOWN_IN_FULL = 8;

export const macroNamed = (
  { macros }: ChatProfile,
  typed: string,
): ChatProfile['macros'][number] | undefined => macros.find(([name]) => nameKey(name) === nameKey(typed));

const privately = ({ actor }: ChatTable, text: string) =>
  telling(text, `${inChat(actor.name ?? 'Someone')} sees to their macros.`);

const tellMacro = ([name, line]: ChatProfile['macros'][number]): string =>
  `“${inChat(name)}” is “${inChat(line)}”.`;

function savedMacro({ profile }: ChatTable, typed: string): ChatProfile['macros'][number] {
  const macro = macroNamed(profile, typed);
  if (macro) return macro;
  const hint = didYouMean(
    typed,
    profile.macros.map(([name]) => name),
  );
  throw missing('no-such-macro', `You have no macro "${typed}".${hint}`);
}

function listMacros(table: ChatTable): Intent {
  const { macros } = table.profile;
  if (macros.length === 0) return privately(table, 'You have no macros. `macro <name> = <line>` saves one.');
  if (macros.length <= MAX_SHOWN_IN_FULL) return privately(table, macros.map(tellMacro).join('\n'));
  return privately(table, `Your macros: ${macros.map(([name]) => inChat(name)).join(', ')}.`);
}

/** @param isVerb tells the words that a macro could never be called by */
export function macroVerbs(isVerb: (word: string) => boolean): ChatVerb[] {
  function save({ rest, label }: VerbLine, table: ChatTable): Intent {
    if (rest === '') return listMacros(table);
    const [, name = '', words = ''] = /^[/!]?([^ =:]*) ?[=:]? ?(.*)$/.exec(rest) ?? [];
    if (words === '' && !rest.includes('=')) return privately(table, tellMacro(savedMacro(table, name)));

    if (
      !/^\p{L}[\p{L}\p{M}\p{N}_-]*$/u.test(name) ||
      name.length > macroNameLength ||
      /^[^=]* [^=]* ?=/.test(rest.replace(' =', '='))
    )
      throw new UnreadLine(
        `A macro’s name is one word of up to ${macroNameLength} letters and digits, which starts with a letter.`,
      );
    if (isVerb(name) || startsAsDice(name))
      throw new UnreadLine(`"${name}" already means something. Choose another name.`);
    const line =
      needed(withoutPrefix(words), 'Say what the macro stands for.') + (label ? ` # ${label}` : '');
    if (line.length > macroLength) throw new UnreadLine(`A macro may have ${macroLength} characters.`);
    if (
      isAmong(
        line.split(' ')[0] ?? '',
        verbs.flatMap(({ names }) => names),
      )
    )
      throw new UnreadLine('A macro cannot change macros.');

    const change = (profile: ChatProfile): ChatProfile => {
      const others = profile.macros.filter((macro) => macro !== macroNamed(profile, name));
      if (others.length >= MAX_MACROS)
        throw new Problem(
          409,
          'too-many-macros',
          `You may have ${MAX_MACROS} macros. Drop one with "forget <name>".`,
        );
      return { ...profile, macros: [...others, [name, line]] };
    };
    return { ...privately(table, `Saved: ${tellMacro([name, line])}`), change };
  }

  const verbs: ChatVerb[] = [
    {
      names: ['macro', 'macros', 'save', 'alias'],
      topic: 'Yours',
      usage: ['macro <name> = <line>', 'macros'],
      does: `Saves a line under a name of your own. Type the name to send it, with anything more after it. You may have ${MAX_MACROS} macros of ${macroLength} characters. A macro cannot call another, or have a command’s name. Macros are not in the log.`,
      takes: 'macro',
      read: save,
    },
    {
      names: ['forget', 'delete macro', 'macro delete'],
      topic: 'Yours',
      usage: ['forget <macro>'],
      does: 'Drops a macro.',
      takes: 'macro',
      read({ rest }, table) {
        const [name] = savedMacro(table, needed(rest, 'Say which macro.'));
        return {
          ...privately(table, `“${inChat(name)}” is forgotten.`),
          change: (profile) => ({ ...profile, macros: profile.macros.filter(([other]) => other !== name) }),
        };
      },
    },
  ];
  return verbs;
}
