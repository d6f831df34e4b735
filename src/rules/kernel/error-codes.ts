/** Why a request was turned down. The platform maps each kind to an HTTP status. */
export type RefusalKind = 'invalid' | 'forbidden' | 'not-found' | 'conflict' | 'stale';

/** Codes by topic. A row lists each way in which its code may be given, and then what the code means. */
export type CodeRegistry<Kind> = Readonly<
  Record<string, Readonly<Record<string, readonly [Kind, ...Kind[], meaning: string]>>>
>;

/** The codes that a registry allows for one kind. */
export type CodesFor<Registry, Kind> = {
  [Topic in keyof Registry]: {
    [Code in keyof Registry[Topic]]: Registry[Topic][Code] extends readonly [...infer Kinds, string]
      ? Kind extends Kinds[number]
        ? Code
        : never
      : never;
  }[keyof Registry[Topic]];
}[keyof Registry];

/** Every code that the rules refuse with. A released code keeps its meaning. After a change, run `npm run error-docs`. */
export const REFUSAL_CODES = {
  request: {
    'invalid-request': ['invalid', 'A field is missing, unknown, of the wrong type or out of bounds'],
    'stale-version': ['stale', 'The version that the request names is not the current one'],
  },
  campaigns: {
    'already-founded': ['conflict', 'This idempotency key has already made a campaign'],
    'external-id-taken': [
      'conflict',
      'Another member or character has that `externalId`, or a player chose the name of another player’s character',
    ],
    'gm-only': ['forbidden', 'Only the game master may do this, or set this field'],
    'last-gm': ['conflict', 'The campaign would be left without a game master'],
    'name-taken': ['conflict', 'Another member has that name'],
    'no-such-member': [
      'not-found',
      'No member has that id, name or external id, in the path, a filter or `Act-As`',
    ],
    spectator: ['forbidden', 'A spectator may only watch'],
    'too-many-members': ['conflict', 'The campaign has as many members as it may'],
  },
  rulesets: {
    'already-upgraded': ['conflict', 'The campaign already plays the newest edition of its game'],
    'invalid-house-rules': ['invalid', 'The patch gives no playable game. `errors` points at each field'],
    'rules-do-not-fit': ['conflict', 'The new rules would leave a character meaningless'],
    'unknown-ruleset': ['invalid', '`ruleset` names no built-in game'],
  },
  dice: {
    'already-amended': ['conflict', 'Only a roll’s latest form can be amended'],
    'batch-size': ['invalid', 'The batch has no rolls, or too many'],
    'character-deleted': ['conflict', 'The sheet that would pay for the amendment is gone'],
    'dice-or-total': ['invalid', 'A side of a damage roll needs exactly one of `dice` and `total`'],
    'invalid-modifier': ['invalid', 'A modifier’s `value` is neither dice nor a number'],
    'invalid-notation': [
      'invalid',
      'The dice cannot be read. The detail gives the position and the likely meaning',
    ],
    'invalid-rating': ['invalid', 'The text is not a rating in this game'],
    'key-needed-to-amend': ['forbidden', 'A roll without a key cannot be amended'],
    'key-needed-to-hide': ['invalid', 'A roll without a key is always public'],
    'no-dice': ['conflict', 'invalid', 'Penalties leave no die to roll (409 in a fight)'],
    'no-hit-points': ['invalid', 'Hit points were given in a game with wound levels'],
    'no-pips': ['invalid', 'The game has no pips, and the rating has some'],
    'no-such-roll': ['not-found', 'No roll of this campaign has that id'],
    'no-wild-one': ['invalid', 'The roll has no wild 1 to rule on'],
    'no-wound-track': ['invalid', 'A stun weapon in a game with hit points'],
    'not-your-roll': ['forbidden', 'Only its sender or the game master may amend a roll'],
    'one-change': ['invalid', 'An amendment needs exactly one of `characterPoints`, `reroll` and `wildOne`'],
    'over-maximum': ['invalid', '`hitPoints` is above `maxHitPoints`'],
    'point-limit': ['invalid', 'More points than one roll may take, over all its amendments'],
    'point-not-allowed': ['invalid', 'The point cannot be spent on a roll with this purpose'],
    'points-do-not-mix': ['invalid', 'A fate point and character points on one roll'],
    'real-dice-not-allowed': [
      'forbidden',
      'A player entered faces, and the campaign has not set `allowRealDice`',
    ],
    'roll-in-encounter': ['conflict', 'In a fight, `respond` spends points'],
    'roll-settled': ['conflict', 'The roll has already changed a character'],
    'seed-not-allowed': ['forbidden', 'A player sent `seed`, and the campaign has not set `allowSeeds`'],
    'too-many-dice': ['invalid', 'Too many dice for one roll, one request, or exact odds'],
    'unknown-difficulty': ['invalid', 'Neither a whole number nor a name on the ladder'],
    'unknown-point': ['invalid', 'The game has no such kind of point'],
    'unknown-wound': ['invalid', 'The game has no such wound level'],
    'wrong-faces': ['invalid', 'The entered faces do not fit the roll. The detail gives their order'],
  },
  characters: {
    'ambiguous-name': [
      'invalid',
      'Several characters or combatants have that name. The detail lists their ids',
    ],
    'at-maximum': ['conflict', 'The trait can rise no further'],
    'attribute-capped': ['conflict', 'The limit roll has capped the attribute'],
    'cannot-act': ['conflict', 'The character is unconscious, dying, dead or out of the fight'],
    'cannot-advance': ['invalid', 'The game has no such kind of advancement'],
    'character-dead': ['conflict', 'The dead are not hurt, healed, rested or advanced'],
    'character-fallen': ['forbidden', 'It has fallen to evil and is the game master’s'],
    'in-encounter': [
      'conflict',
      'The character is in a running encounter, or the rules would change under one',
    ],
    'invalid-character': [
      'invalid',
      'The sheet cannot be read, or breaks limits of creation; `errors` lists each',
    ],
    'invalid-healing': ['invalid', 'The fields of a healing do not go together, or do not fit the game'],
    'invalid-rest': ['invalid', 'The rest has no length, or one the game lacks'],
    'needs-attribute': ['conflict', 'An extranormal skill needs a die in its attribute'],
    'no-points': ['invalid', 'An award or a spending names no point'],
    'no-such-character': ['not-found', 'No character has that id, name or external id'],
    'not-a-weapon': ['invalid', 'The gear does no damage, or is not equipped'],
    'not-enough-points': ['conflict', 'The sheet has too few points'],
    'not-hurt': ['conflict', 'There is nothing to heal'],
    'not-treatable': ['conflict', 'Medicine does nothing for that level'],
    'not-your-character': ['forbidden', 'Only its player and the game master act for it'],
    'sheet-hidden': [
      'forbidden',
      'The sheet is someone else’s and not open, or the odds asked for would give it away',
    ],
    'too-many-characters': ['conflict', 'The campaign has as many characters as it may'],
    'too-many-traits': ['conflict', 'The sheet has as many skills and specializations as it may'],
    'unfit-template': ['invalid', 'House rules have made the template unreadable'],
    'unknown-attribute': ['invalid', 'The game has no such attribute'],
    'unknown-gear': ['invalid', 'Neither the game nor the sheet has such gear'],
    'unknown-owner': ['invalid', 'The owner is no member, or a spectator'],
    'unknown-template': ['invalid', 'The game has no such template'],
    'unknown-trait': ['invalid', 'Neither the game nor the sheet has such a trait'],
    'weapon-too-large': ['invalid', 'Its die is larger than the stat that wields it'],
  },
  effects: {
    'already-cast': ['conflict', 'That power, or its tradition, is used once a round'],
    'already-known': ['conflict', 'The character already has the power, or that rank of the option'],
    'already-on': ['conflict', 'The option is already switched on'],
    'cannot-cast': ['conflict', 'An effect bars the casting, or the character cannot learn the power'],
    'invalid-effect': [
      'invalid',
      'A modifier names nothing or could never apply, or two durations are given',
    ],
    'invalid-option': ['invalid', 'The option is not listed, or its rank or traits do not fit it'],
    'invalid-power': ['invalid', 'The fields of a casting, or of a power described on the spot, do not fit'],
    'no-such-effect': ['not-found', 'The character bears no effect with that id or name'],
    'no-uses-left': ['conflict', 'The option has had all its uses for this adventure'],
    'option-does-not-apply': ['invalid', 'The option has nothing to switch on, or does not change that roll'],
    'too-many-effects': ['invalid', 'The character bears as many effects as it may'],
    'unknown-effect': ['invalid', 'The game lists no such effect, and no `modifiers` were given'],
    'unknown-option': ['invalid', 'The character has no such option'],
    'unknown-power': ['invalid', 'The game lists no such power, or the character does not know it'],
  },
  import: {
    'import-too-large': ['invalid', 'The source has too many characters, traits or lines for one import'],
    'invalid-actor': ['invalid', 'A Foundry actor has no attributes, or a field of the wrong type'],
    'invalid-export': ['invalid', 'The file is not a character export that this version reads'],
    'invalid-json': ['invalid', 'The text begins as JSON, but is not valid or is cut short'],
    'no-characters': ['invalid', 'No character was found in the source'],
    'one-source': [
      'invalid',
      'An import needs exactly one of `text`, `foundry` and `json`, or a file as the body',
    ],
    'wrong-ruleset': [
      'invalid',
      'A character’s attributes are those of another game. The detail names the rulesets that it fits',
    ],
  },
  encounters: {
    'already-acted': ['conflict', '`declare` after the first action'],
    'already-aimed': ['conflict', 'One aim a round'],
    'already-delayed': ['conflict', 'One action may be held'],
    'already-in-encounter': ['conflict', 'invalid', 'The character is already in it, or is listed twice'],
    'already-in-hand': ['conflict', 'Nothing to switch to'],
    'already-prone': ['conflict', 'Already lying down'],
    'already-started': ['conflict', '`start` on a running encounter'],
    'attacker-defends': ['invalid', 'The `caster` of a spell defense is the attacker'],
    'attacks-itself': ['invalid', 'The target is the attacker'],
    'cannot-block': ['conflict', 'No weapon in hand, or no block left this round'],
    'cannot-copy': ['invalid', '`count` on a player character'],
    'cannot-defend': ['conflict', 'That defense is not possible against this attack, or none is left'],
    'cannot-move': ['conflict', 'Held, prone, or out of movement for the turn'],
    'cannot-undo': [
      'conflict',
      'A sheet has changed so that the inverse no longer fits, or has lost the weapon of a paused attack',
    ],
    'decision-pending': ['conflict', 'A decision must be answered first'],
    'defends-itself-only': ['invalid', 'Only a spell protects someone else'],
    'delayed-action-only': ['conflict', 'Only the held action may be taken now'],
    'encounter-ended': ['conflict', 'The encounter is over'],
    'encounter-not-started': ['conflict', 'The command needs a running encounter'],
    'full-cover': ['invalid', 'A target in full cover cannot be hit'],
    'invalid-adjustment': ['invalid', 'Bad values in `adjust`, each listed in `errors`'],
    'missing-target': ['invalid', 'The action needs someone else as `target`'],
    'missing-trait': ['invalid', 'A skill action needs `trait`'],
    'missing-weapon': ['invalid', 'The action needs `weapon`'],
    'named-twice': ['invalid', '`order` names someone twice'],
    'no-actions-left': ['conflict', 'Too few actions are declared or left'],
    'no-combatants': ['conflict', '`start` with nobody in it'],
    'no-such-encounter': [
      'not-found',
      'No encounter has that id, or `current` was used while none is unfinished',
    ],
    'not-held': ['conflict', 'Nothing to escape from'],
    'not-in-this-game': ['invalid', 'The game has no such command or option'],
    'not-next': ['conflict', 'That combatant cannot take the next turn'],
    'not-prone': ['conflict', 'Already standing'],
    'not-the-only-action': ['conflict', 'A full defense or all-out attack must be the turn’s only action'],
    'not-your-choice': ['forbidden', 'Another member or side decides'],
    'not-your-turn': ['conflict', 'It is someone else’s turn'],
    'nothing-delayed': ['conflict', 'No action is held'],
    'nothing-pending': ['conflict', '`respond` with no decision awaited'],
    'nothing-to-adjust': ['invalid', '`adjust` sets nothing'],
    'nothing-to-load': ['conflict', 'It is loaded, or needs no loading'],
    'nothing-to-pick-up': ['conflict', 'The weapon was not dropped'],
    'nothing-to-undo': ['conflict', 'No command is left to take back'],
    'out-of-range': ['invalid', 'The weapon does not reach, or cannot be thrown'],
    'range-and-distance': ['invalid', 'Both `range` and `distance` were given'],
    'several-encounters': ['conflict', '`current` while several are unfinished'],
    'stale-pending': ['conflict', 'That decision has been made, or the option is no longer possible'],
    'too-far': ['invalid', 'The distance is further than the pace goes'],
    'too-heavy-to-throw': ['invalid', 'The thrower is too weak for it'],
    'too-many-actions': ['invalid', 'More actions than the game’s turn has'],
    'too-many-combatants': ['invalid', 'The encounter would have too many combatants'],
    'too-many-encounters': ['conflict', 'The campaign has as many unfinished encounters as it may'],
    'unknown-called-shot': ['invalid', 'No such place to aim at'],
    'unknown-choice': ['invalid', '`choice` is not one of the pending options'],
    'unknown-combatant': ['invalid', 'Nobody of that name is in it, or a name is needed'],
    'unknown-defense': ['invalid', 'The game has no such defense'],
    'unknown-pace': ['invalid', 'The game has no such pace'],
    'weapon-not-in-hand': ['conflict', 'It must be switched to or picked up first'],
    'weapon-not-loaded': ['conflict', 'It needs `reload`'],
    'wrong-trait': ['invalid', 'A player named a trait that does not wield the weapon'],
  },
  odds: {
    'encounter-or-combatants': ['invalid', 'A simulation needs exactly one of `encounter` and `combatants`'],
    'missing-defense': ['invalid', 'Points for a defense were given without naming the defense'],
    'no-opponents': ['invalid', 'Fewer than two sides have someone who can act'],
    'opening-after-start': ['invalid', '`order` or `surprised` was given for an encounter that is running'],
    'too-many-totals': ['invalid', 'Damage and resistance have over 10 million pairs of totals'],
  },
  log: {
    'no-such-entry': ['not-found', 'The log has no entry with that index'],
    'nothing-hidden': ['conflict', 'Every member can already read what was to be revealed'],
  },
} as const satisfies CodeRegistry<RefusalKind>;

type CodesByKind = { [Kind in RefusalKind]: CodesFor<typeof REFUSAL_CODES, Kind> };

export type RefusalCode<Kind extends RefusalKind = RefusalKind> = CodesByKind[Kind];
