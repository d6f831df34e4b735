export const ROLES = ['gm', 'player', 'spectator'] as const;
export type Role = (typeof ROLES)[number];

export interface Campaign {
  readonly id: string;
  readonly name: string;
  readonly externalId: string | null;
  /** The id of the built-in ruleset that the house rules patch. */
  readonly ruleset: string;
  readonly houseRules: Readonly<Record<string, unknown>>;
  /** The edition of that game. Absent means the first. */
  readonly edition?: number;
  /** Names the resolved ruleset document, which is in the log. */
  readonly rulesetHash: string;
  /** Whether players may send a `seed` of their own. The game master always may. */
  readonly allowSeeds: boolean;
  /** Whether players may type in real dice. The game master always may. */
  readonly allowRealDice: boolean;
  /** Whether players may give a new character better gear than the game's list has. Absent means no. */
  readonly allowAnyGear?: boolean;
  /** Whether players need the game master for their own modifiers, rests and repeated treatments. Absent means no. */
  readonly strict?: boolean;
  /** The seconds that have passed in the story. Absent means none. */
  readonly clock?: number;
  /** Absent until the game master starts or ends one. */
  readonly adventures?: Adventures;
}

export interface Adventures {
  readonly ended: number;
  readonly running: boolean;
}

export interface Member {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  readonly externalId: string | null;
  /** The entry that let them in. */
  readonly joinedAt: number;
}

/** Who sends a command or looks at something. */
export interface Actor {
  readonly id: string;
  readonly name: string | null;
  readonly role: Role | 'anonymous';
}

/** Requests without a key share the public log, and its one stream. */
export const ANONYMOUS: Actor = { id: 'public', name: null, role: 'anonymous' };
