import { ProblemError, VerificationError, type WildDie } from '../../src/client';

/** What any chat system can say of a message. */
export interface Message {
  /** The sender's id in the chat system. It becomes the member's `externalId`. */
  readonly userId: string;
  readonly userName: string;
  readonly text: string;
}

export interface Reply {
  readonly text: string;
  /** Whether only the sender should see it. Such a reply may quote them, so show it as plain text. */
  readonly private: boolean;
}

const HELP = 'Try /roll 4D+2, /roll 4D vs moderate, /odds 4D+2 vs 15, or /attack Bandit with dagger.';

const toTable = (text: string): Reply => ({ text, private: false });
const toSender = (text: string): Reply => ({ text, private: true });

/** The part of a chat bot that no chat system changes. It holds one game master's key, and acts as each player. */
export class Bot {
  private readonly members = new Map<string, Promise<string>>();

  constructor(private readonly table: WildDie) {}

  /** Undefined for a message that is not a command. */
  async answer(message: Message): Promise<Reply | undefined> {
    const [command = '', ...words] = message.text.trim().split(/\s+/);
    if (!command.startsWith('/')) return undefined;
    const run = COMMANDS.get(command.toLowerCase());
    if (!run || words.length === 0) return toSender(HELP);
    try {
      return await run(this.table.as(await this.memberOf(message)), words.join(' '));
    } catch (error) {
      // The member may have been removed, so the next command looks again.
      this.members.delete(message.userId);
      if (error instanceof ProblemError) return toSender(error.message);
      if (error instanceof VerificationError) return toTable(`That roll did not verify. ${error.message}`);
      throw error;
    }
  }

  private memberOf(message: Message): Promise<string> {
    const member = this.members.get(message.userId) ?? this.findOrAdd(message);
    this.members.set(message.userId, member);
    return member;
  }

  private async findOrAdd({ userId: externalId, userName: name }: Message): Promise<string> {
    const { items } = await this.table.get('/v1/members', { params: { query: { externalId } } });
    return (items[0] ?? (await this.table.post('/v1/members', { body: { name, externalId } }))).id;
  }
}

/** `4D+2 vs 15` and `Bandit with dagger` as their two halves. */
function halves(words: string, joint: RegExp): [string, string | undefined] {
  const [first = '', second] = words.split(joint);
  return [first, second];
}

// Only `publicText` goes to the table: it shows no secret, and no name in it can ping anyone.
const COMMANDS = new Map<string, (player: WildDie, words: string) => Promise<Reply>>([
  [
    '/roll',
    async (player, words) => {
      const [dice, difficulty] = halves(words, / vs\.? /i);
      const result = await (difficulty
        ? player.post('/v1/checks', { body: { dice, difficulty } })
        : player.roll(dice));
      return toTable(result.publicText);
    },
  ],
  [
    '/odds',
    async (player, words) => {
      const [dice, difficulty] = halves(words, / vs\.? /i);
      return toTable((await player.get('/v1/odds', { params: { query: { dice, difficulty } } })).publicText);
    },
  ],
  [
    '/attack',
    async (player, words) => {
      const [target, weapon] = halves(words, / with /i);
      const params = { path: { id: 'current' } };
      return toTable(
        (await player.post('/v1/encounters/{id}/attack', { params, body: { target, weapon } })).publicText,
      );
    },
  ],
]);
