// Generated from the OpenAPI document by `npm run openapi`. Do not edit.

/** The routes whose POST may roll dice. */
export const ROLLING_PATHS: readonly string[] = [
  '/v1/characters',
  '/v1/characters/import',
  '/v1/characters/{id}/checks',
  '/v1/characters/{id}/damage',
  '/v1/characters/{id}/heal',
  '/v1/characters/{id}/rest',
  '/v1/encounters/{id}/start',
  '/v1/encounters/{id}/declare',
  '/v1/encounters/{id}/attack',
  '/v1/encounters/{id}/respond',
  '/v1/encounters/{id}/cast',
  '/v1/encounters/{id}/defend',
  '/v1/encounters/{id}/move',
  '/v1/encounters/{id}/drive',
  '/v1/encounters/{id}/ram',
  '/v1/encounters/{id}/shields',
  '/v1/encounters/{id}/chase',
  '/v1/encounters/{id}/board',
  '/v1/encounters/{id}/disembark',
  '/v1/encounters/{id}/reload',
  '/v1/encounters/{id}/act',
  '/v1/encounters/{id}/delay',
  '/v1/encounters/{id}/trigger',
  '/v1/encounters/{id}/end-turn',
  '/v1/encounters/{id}/combine',
  '/v1/encounters/{id}/spend',
  '/v1/encounters/{id}/harm',
  '/v1/encounters/{id}/join',
  '/v1/encounters/{id}/leave',
  '/v1/encounters/{id}/adjust',
  '/v1/encounters/{id}/do',
  '/v1/characters/{id}/cast',
  '/v1/vehicles/{id}/damage',
  '/v1/vehicles/{id}/repair',
  '/v1/vehicles/{id}/jump',
  '/v1/campaign/time',
  '/v1/group-checks',
  '/v1/characters/{id}/purchases',
  '/v1/campaign/adventure/end',
  '/v1/rolls',
  '/v1/rolls/batch',
  '/v1/rolls/{id}/amend',
  '/v1/checks',
  '/v1/contests',
  '/v1/damage',
  '/v1/characters/{id}/awards',
  '/v1/characters/{id}/advancements',
  '/v1/chat',
];

/** The names of the events' schemas, which are also their types in GraphQL. */
export const EVENT_NAMES: readonly string[] = [
  'ActionDelayedEvent',
  'ActionTakenEvent',
  'ActionTriggeredEvent',
  'ActionsDeclaredEvent',
  'AdventureEndedEvent',
  'AdventureStartedEvent',
  'AttackDroppedEvent',
  'AttackHitEvent',
  'AttackMadeEvent',
  'AttackMissedEvent',
  'AttacksCombinedEvent',
  'AttributeCappedEvent',
  'BladeMetEvent',
  'BlastEvadedEvent',
  'BlastPlacedEvent',
  'BlastThrownEvent',
  'BlocksSpentEvent',
  'BlowTakenEvent',
  'BodyGrewEvent',
  'CampaignChangedEvent',
  'CampaignFoundedEvent',
  'CashChangedEvent',
  'CharacterCreatedEvent',
  'CharacterDeletedEvent',
  'CharacterEditedEvent',
  'CharacterFellEvent',
  'ChaseRolledEvent',
  'CheckMadeEvent',
  'CheckResolvedEvent',
  'ChoiceAskedEvent',
  'ChoiceMadeEvent',
  'ClockAdvancedEvent',
  'CombatantAddedEvent',
  'CombatantAdjustedEvent',
  'CombatantAppearedEvent',
  'CombatantChangedEvent',
  'CombatantHealedEvent',
  'CombatantHinderedEvent',
  'CombatantJoinedEvent',
  'CombatantLeftEvent',
  'CombatantMovedEvent',
  'CombatantOutEvent',
  'CombatantRemovedEvent',
  'CombatantWokeEvent',
  'CommandUndoneEvent',
  'ConditionChangedEvent',
  'ContestDecidedEvent',
  'ContestResolvedEvent',
  'ControlLostEvent',
  'ControlRegainedEvent',
  'CooldownChangedEvent',
  'CopiesRemovedEvent',
  'DamageResolvedEvent',
  'DamageSufferedEvent',
  'DamageTakenEvent',
  'DeathRollsChangedEvent',
  'DefenseTakenEvent',
  'DiceRolledEvent',
  'DispellingTriedEvent',
  'EffectAddedEvent',
  'EffectBegunEvent',
  'EffectChangedEvent',
  'EffectGivenEvent',
  'EffectLiftedEvent',
  'EffectOverEvent',
  'EffectRemovedEvent',
  'EncounterChangedEvent',
  'EncounterCreatedEvent',
  'EncounterDeletedEvent',
  'EncounterEditedEvent',
  'EncounterEndedEvent',
  'EncounterStartedEvent',
  'EntriesRevealedEvent',
  'EntriesUndoneEvent',
  'GearGainedEvent',
  'GearHandledEvent',
  'GearLostEvent',
  'GearMovedEvent',
  'GearUsedEvent',
  'GiftGivenEvent',
  'HandChangedEvent',
  'HarmDealtEvent',
  'HelpGivenEvent',
  'HitPointsChangedEvent',
  'JumpMadeEvent',
  'KeyReplacedEvent',
  'LuckSpentEvent',
  'MemberChangedEvent',
  'MemberJoinedEvent',
  'MemberLeftEvent',
  'ObjectStruckEvent',
  'OptionBoughtEvent',
  'OptionInvokedEvent',
  'OptionSwitchedEvent',
  'OptionUsedEvent',
  'PartChangedEvent',
  'PartDamagedEvent',
  'PointsAwardedEvent',
  'PointsChangedEvent',
  'PointsSpentEvent',
  'PointsUsedEvent',
  'PowerCastEvent',
  'PowerLearnedEvent',
  'PowerResolvedEvent',
  'PowerUsedEvent',
  'PurchaseTriedEvent',
  'RaiseCountedEvent',
  'RamTriedEvent',
  'RepairTriedEvent',
  'RestTakenEvent',
  'RestedChangedEvent',
  'RollAmendedEvent',
  'RollSkippedEvent',
  'RollsDeferredEvent',
  'RoundStartedEvent',
  'SeatLeftEvent',
  'SeatTakenEvent',
  'SecretsKeptEvent',
  'ShieldsChangedEvent',
  'ShieldsDroppedEvent',
  'ShieldsRestartedEvent',
  'ShieldsSetEvent',
  'SkillLearnedEvent',
  'SkillsLoweredEvent',
  'SpecializationLearnedEvent',
  'SuccessBoughtEvent',
  'TimeFeltEvent',
  'TimePassedEvent',
  'TractorMetEvent',
  'TraitRaisedEvent',
  'TreatmentGivenEvent',
  'TurnEndedEvent',
  'TurnStartedEvent',
  'VehicleAttributeCappedEvent',
  'VehicleBlowTakenEvent',
  'VehicleBodyGrewEvent',
  'VehicleCashChangedEvent',
  'VehicleCollidedEvent',
  'VehicleConditionChangedEvent',
  'VehicleCooldownChangedEvent',
  'VehicleCreatedEvent',
  'VehicleDamageSufferedEvent',
  'VehicleDeathRollsChangedEvent',
  'VehicleDeletedEvent',
  'VehicleDrivenEvent',
  'VehicleEditedEvent',
  'VehicleEffectAddedEvent',
  'VehicleEffectChangedEvent',
  'VehicleEffectGivenEvent',
  'VehicleEffectLiftedEvent',
  'VehicleEffectRemovedEvent',
  'VehicleFellEvent',
  'VehicleGearGainedEvent',
  'VehicleGearHandledEvent',
  'VehicleGearLostEvent',
  'VehicleGearMovedEvent',
  'VehicleGearUsedEvent',
  'VehicleGiftGivenEvent',
  'VehicleHandChangedEvent',
  'VehicleHitPointsChangedEvent',
  'VehicleOptionBoughtEvent',
  'VehicleOptionSwitchedEvent',
  'VehicleOptionUsedEvent',
  'VehiclePartChangedEvent',
  'VehiclePointsAwardedEvent',
  'VehiclePointsChangedEvent',
  'VehiclePointsSpentEvent',
  'VehiclePowerLearnedEvent',
  'VehiclePowerUsedEvent',
  'VehiclePurchaseTriedEvent',
  'VehicleRaiseCountedEvent',
  'VehicleRestTakenEvent',
  'VehicleRestedChangedEvent',
  'VehicleRollSkippedEvent',
  'VehicleShieldsChangedEvent',
  'VehicleSkillLearnedEvent',
  'VehicleSkillsLoweredEvent',
  'VehicleSlowedEvent',
  'VehicleSpecializationLearnedEvent',
  'VehicleSuccessBoughtEvent',
  'VehicleTimeFeltEvent',
  'VehicleTimePassedEvent',
  'VehicleTraitRaisedEvent',
  'VehicleTreatmentGivenEvent',
  'VehicleWoundChangedEvent',
  'WeaponLoadedEvent',
  'WildOneRuledEvent',
  'WoundChangedEvent',
  'WoundLightenedEvent',
];

/** The objects in events that have an `id`. */
export const EVENT_PARTS_WITH_IDS: readonly string[] = [
  'EventActiveEffect',
  'EventActiveEffectCasting',
  'EventCampaign',
  'EventGear',
  'EventHeldOption',
  'EventNewSheet',
  'EventSkill',
  'EventSpecialization',
];

export interface paths {
  '/v1/campaigns': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the campaigns
     * @description An app gets those that it made.
     *
     *     Needs an app’s key, or the admin key.
     */
    get: operations['campaigns'];
    put?: never;
    /**
     * Create a campaign
     * @description Save `gmKey` from the answer: it is shown only this once. With an app’s key, an `externalId` that the app has used gives that campaign unchanged, with status 200. Requests that race get the same campaign.
     *
     *     Needs an app’s key or the admin key if the operator has set one.
     */
    post: operations['createCampaign'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/me': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * See whose key this is
     * @description For any member.
     */
    get: operations['me'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/campaign': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read the campaign
     * @description For any member.
     */
    get: operations['campaign'];
    put?: never;
    post?: never;
    /**
     * Delete the campaign and its whole log
     * @description This cannot be undone. Exports and receipts that were saved earlier still verify.
     *
     *     For the game master.
     */
    delete: operations['deleteCampaign'];
    options?: never;
    head?: never;
    /**
     * Change the campaign or its house rules
     * @description Earlier entries keep the rules that they were made under. Rules that would leave a character meaningless are refused.
     *
     *     For the game master.
     */
    patch: operations['updateCampaign'];
    trace?: never;
  };
  '/v1/campaign/upgrade': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Take up the newest edition of the game
     * @description The house rules and the sheets are kept. `upgradeAvailable` says when it is on offer. End any running fight first.
     *
     *     For the game master.
     */
    post: operations['upgradeCampaign'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/campaigns/{id}/gm-key': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Replace a game master’s lost key
     * @description The old key stops working, and the log records the change.
     *
     *     Needs the admin key.
     */
    post: operations['replaceGmKey'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/members': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the members
     * @description For any member.
     */
    get: operations['members'];
    put?: never;
    /**
     * Add a member
     * @description Pass `key` on to them. It is shown only this once.
     *
     *     For the game master.
     */
    post: operations['addMember'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/members/external/{externalId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /**
     * Find the member with an external id, or add them
     * @description A member who is already there comes unchanged, with status 200 and a null `key`. Requests that race get the same member.
     *
     *     For the game master.
     */
    put: operations['findOrAddMember'];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/members/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read a member
     * @description For any member.
     */
    get: operations['member'];
    put?: never;
    post?: never;
    /**
     * Remove a member
     * @description Their key stops working, their `externalId`, `metadata` and macros are erased, and the webhooks that depend on them are disabled. An answer kept for an `Idempotency-Key` may hold their `externalId` for another 24 hours. Their name and rolls stay in the log, and their characters stay with the game master.
     *
     *     For the game master.
     */
    delete: operations['removeMember'];
    options?: never;
    head?: never;
    /**
     * Rename a member or change their role
     * @description For the game master.
     */
    patch: operations['updateMember'];
    trace?: never;
  };
  '/v1/members/{id}/key': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Replace a member’s key
     * @description The old key stops working, at once or after `overlapMinutes`. A player may replace only their own.
     *
     *     For the game master and players.
     */
    post: operations['replaceKey'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/invitations': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the open invitations
     * @description For the game master.
     */
    get: operations['invitations'];
    put?: never;
    /**
     * Make an invitation
     * @description Whoever has it can join and get a key of their own. It stops working when it expires or is withdrawn, or when its sender is no longer a game master.
     *
     *     For the game master.
     */
    post: operations['invite'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/invitations/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Withdraw an invitation
     * @description Those who have accepted it stay members.
     *
     *     For the game master.
     */
    delete: operations['withdrawInvitation'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/invitations/{token}/accept': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Join a campaign by invitation
     * @description Keep `key`. It is shown only this once.
     *
     *     Anyone may call this.
     */
    post: operations['acceptInvitation'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the characters
     * @description Oldest first. A player sees their own, and those that are `open`. In GraphQL, a whole party with its `rolls` takes as many SQL statements as one character, up to about a thousand rolls in all.
     *
     *     For any member.
     */
    get: operations['characters'];
    put?: never;
    /**
     * Create a character
     * @description From a template, or described in full. A refusal lists every broken limit. The game master may waive them with `freeform`.
     *
     *     For the game master and players.
     */
    post: operations['createCharacter'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/validate': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Check a character against the limits of creation
     * @description Gives every broken limit, and what is left to spend. It creates nothing.
     *
     *     Anyone may call this.
     */
    post: operations['validateCharacter'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/import': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Import stat blocks, a roster or Foundry actors
     * @description Makes every character in the source, or none. To try it here, paste your stat blocks over the example. Read `warnings`: each names a line where something was guessed or left out. The body may also be the file itself, in UTF-8, UTF-16 or Windows-1252, with the options in the query. Name any other encoding, as in `Content-Type: text/plain; charset=macintosh`. One import takes 1 MiB, 500 characters, and 30,000 skills and items in all. Its log entry must also fit in 4 MB, which holds about 20,000 of them.
     *
     *     For the game master.
     */
    post: operations['importCharacters'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/templates': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the ready-made characters
     * @description Anyone may call this.
     */
    get: operations['templates'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read a character
     * @description For any member.
     */
    get: operations['character'];
    put?: never;
    post?: never;
    /**
     * Delete a character
     * @description Its rolls stay in the log.
     *
     *     For the game master and players.
     */
    delete: operations['deleteCharacter'];
    options?: never;
    head?: never;
    /**
     * Edit a character
     * @description The game master may change anything, held to no budget. A player may change the `name`, `notes`, `personality` and `open` of their own.
     *
     *     For the game master and players.
     */
    patch: operations['updateCharacter'];
    trace?: never;
  };
  '/v1/characters/{id}/checks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Make a check from the sheet
     * @description It rolls the specialization or the skill, or else the attribute, with wounds, stuns, evil points, gear, options and effects. Points are taken with the roll.
     *
     *     For the game master and players.
     */
    post: operations['checkCharacter'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/damage': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Hurt a character outside a fight
     * @description The sheet resists with its toughness and armor, takes the wound, and rolls to stay conscious if the wound calls for it. The purposes for `entered` are `damage`, `resistance`, `stun`, `consciousness` and `minutes`.
     *
     *     For the game master and players.
     */
    post: operations['damageCharacter'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/heal': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Treat a character’s wound
     * @description A player may have a character of their own treat any player character. Each wound level has its own difficulty. The purposes for `entered` are `medicine`, and `healing` for the points that come back.
     *
     *     For the game master and players.
     */
    post: operations['healCharacter'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/rest': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Let a character rest
     * @description Time passes for this character, and the campaign’s clock stands still. Stuns wear off, wounds may mend, and the dying may die.
     *
     *     For the game master and players.
     */
    post: operations['restCharacter'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/spend': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Spend points on something other than a roll
     * @description Only the game master may remove evil points.
     *
     *     For the game master and players.
     */
    post: operations['spendPoints'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/equip': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Equip an item, or put it away
     * @description For the game master and players.
     */
    post: operations['equipGear'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/rulesets': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the built-in games
     * @description Anyone may call this.
     */
    get: operations['rulesets'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/rulesets/schema': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the JSON Schema of a ruleset
     * @description It describes every field that house rules can change.
     *
     *     Anyone may call this.
     */
    get: operations['rulesetSchema'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/rulesets/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read a built-in game’s whole document
     * @description Anyone may call this.
     */
    get: operations['ruleset'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/campaign/ruleset': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read the campaign’s rules, house rules included
     * @description For any member.
     */
    get: operations['campaignRuleset'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/rulesets/validate': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Try house rules without keeping them
     * @description Answers with the patched document, or with 422 and a pointer to each mistake.
     *
     *     Anyone may call this.
     */
    post: operations['validateHouseRules'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Export a character
     * @description Every format imports again, here or in another campaign. `json` leaves out the id, the owner, the history, and what depends on the campaign’s clock or on a fight, such as the wait for a next treatment or raise. A stat block, in `text` or `markdown`, also leaves out effects, conditions, death rolls, capped attributes, own wound thresholds, empty hands, and the fields `open`, `fallen`, `freeform` and `externalId`.
     *
     *     For any member.
     */
    get: operations['exportCharacter'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/roster': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Export a roster
     * @description The sheets that the caller may read, oldest first, with a row for each. A row holds what a stat block would, and imports again. A roster that is larger than one import is refused, so ask for it in parts with `skip` and `limit`. A cell that begins with `=`, `+`, `-` or `@` gets an apostrophe before it, so that a spreadsheet does not run it as a formula. An import takes the apostrophe off again.
     *
     *     For any member.
     */
    get: operations['exportRoster'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the encounters, newest first
     * @description For any member.
     */
    get: operations['encounters'];
    put?: never;
    /**
     * Set up an encounter
     * @description Then send `start`. From there on, `available` in every answer lists what you may do.
     *
     *     For the game master.
     */
    post: operations['createEncounter'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read an encounter, and what you may do in it
     * @description For any member.
     */
    get: operations['encounter'];
    put?: never;
    post?: never;
    /**
     * Delete an encounter that is not running
     * @description Its entries stay in the log.
     *
     *     For the game master.
     */
    delete: operations['deleteEncounter'];
    options?: never;
    head?: never;
    /**
     * Rename an encounter, or change its settings
     * @description For the game master.
     */
    patch: operations['updateEncounter'];
    trace?: never;
  };
  '/v1/encounters/{id}/start': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Start the fight
     * @description Rolls initiative where the game has it, and begins the first turn. The dead roll no initiative. Those whom `order` leaves out follow in the order of joining, going round from the last one named. If no side is called `party`, the side of the first player character is the party, and all other sides are its enemies.
     *
     *     For the game master.
     */
    post: operations['startEncounter'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/declare': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Declare this turn’s actions
     * @description One is assumed. Declare more before taking the first.
     *
     *     For the game master and players.
     */
    post: operations['declare'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/attack': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Attack
     * @description Runs from the defense to the wound, pausing in `pending` wherever someone has a choice. The attack draws its weapon, unless the game has `drawing`: then `switch` to it first. A thrown weapon lies dropped once the last of its `quantity` has flown, and a thrown explosive is used up. A stun setting is free to choose for a weapon’s first attack. After that a change is one more action, which the attack declares by itself if the turn has not begun. The rolls are `defense`, `attack`, `damage`, `block`, `resistance`, `fate`, `stun`, `consciousness` and `minutes`, in that order.
     *
     *     For the game master and players.
     */
    post: operations['attack'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/respond': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Answer the pending decision
     * @description A command’s `seed` and `entered` do not cross a pause, so send them again here. A boost makes a new roll that `amends` the old one. It is refused with 409 `stale-pending` if an undo has brought back a roll that was already amended, or if a ruling during the pause would put secret dice in the entry that amends a public roll. Answer `none` then. The choice `fate-point` rolls the toughness again and adds it to the resistance. The fight pauses for that choice alone only if the blow would put its holder out.
     *
     *     For the game master and players.
     */
    post: operations['respond'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/cast': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Cast a power
     * @description Casting and aiming are one action. The rolls are `spell`, then those of an attack or a treatment. A power with an area does 1 less damage for each unit that a target stands outside it.
     *
     *     For the game master and players.
     */
    post: operations['cast'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/defend': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Defend until your next turn
     * @description To defend out of turn, answer `pending` when attacked.
     *
     *     For the game master and players.
     */
    post: operations['defend'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/move': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Move
     * @description Free steps may be split over the turn. A pace that takes an action ends the turn’s movement. The prone can move only at the free pace, and the held not at all.
     *
     *     For the game master and players.
     */
    post: operations['move'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/drive': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Drive a vehicle, or try a stunt
     * @description It is also how a pilot fights a tractor beam or stops a runaway team, and how a rider masters a mount.
     *
     *     For the game master and players.
     */
    post: operations['drive'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/ram': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Ram with a vehicle
     * @description On a hit, both take the damage.
     *
     *     For the game master and players.
     */
    post: operations['ram'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/shields': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Split a ship’s shields among its quarters, or restart them
     * @description For the game master and players.
     */
    post: operations['setShields'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/chase': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Pursue or flee, in a vehicle, on a mount or on foot
     * @description Both sides roll, and the winner moves the range by one band. Past `short` is caught, and past `long` has escaped.
     *
     *     For the game master and players.
     */
    post: operations['chase'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/board': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Board a vehicle, change station or mount an animal
     * @description For the game master and players.
     */
    post: operations['board'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/disembark': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Get out of a vehicle, or off a mount
     * @description From a moving vehicle it is a jump, which may hurt.
     *
     *     For the game master and players.
     */
    post: operations['disembark'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/reload': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Spend an action loading a weapon
     * @description Where the game counts ammunition, this also fills the weapon. Each attack takes one shot, or the weapon’s `burst`.
     *
     *     For the game master and players.
     */
    post: operations['reload'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/act': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Use a skill, improvise a spell, heal, wrestle, aim, break a thing or handle a weapon
     * @description `skill` rolls a `trait`, against any `difficulty`. `spell` does so with the casting trait, for a spell that is not listed, and costs magic where the game has any. `heal` treats the `target` or oneself, and only the game master may change its difficulty or name a trait that does not heal. `shove`, `grapple` and `escape` are contests: the loser of a shove is prone and that of a grapple is held, whoever began it, and a tie changes nothing. The classic family shoves and grabs with attack options instead. `aim` earns a die on the next attack for each round in a row. `switch` and `pick-up` take a `weapon` in hand, and `setting` sets it to stun or back. `break` rolls its damage against an `object`. `rally` shakes off massive damage. `stand` gets up, and `other` spends an action on anything else. `lie-down` takes no action, nor does `release`, which lets go of the `target`.
     *
     *     For the game master and players.
     */
    post: operations['act'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/delay': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Hold an action for a trigger
     * @description The action is held until the combatant’s next turn, in a game that allows it.
     *
     *     For the game master and players.
     */
    post: operations['delay'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/trigger': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Take a held action
     * @description The holder is `active` until it has taken its one action, or gives it up with `end-turn`. It may cut into an attack that is `pending`, unless that involves a secret combatant. Where the game has `interrupts`, holders are asked after each roll to hit.
     *
     *     For the game master and players.
     */
    post: operations['trigger'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/end-turn': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * End the turn
     * @description Running out of actions does not end a turn. When nobody can act, `active` is null, and the game master sends this to let a round go by.
     *
     *     For the game master and players.
     */
    post: operations['endTurn'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/combine': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Lead a combined attack
     * @description The leader spends an action on a command roll, against the `precision` plus the `team`. On a success all the attackers take their turns at once, and the target resists the sum of the damage. On a failure they keep their turns. The sender must command them all. The round of planning beforehand is left to the table.
     *
     *     For the game master and players.
     */
    post: operations['combineAttacks'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/spend': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Spend points on the story, on initiative or on a whole round
     * @description It takes no action, and need not wait for a turn. Points on `initiative` are paid when that roll is made. A fate point on the `round` doubles all but the dice of weapons and gear. The service allows that once a fight, where the books say once an evening.
     *
     *     For the game master and players.
     */
    post: operations['spendInFight'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/harm': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Deal damage that needs no roll to hit
     * @description A fall, a fire, poison or a stray grenade. It takes no action, and works on anyone’s turn. Each target may spend points on its resistance, and with Body Points a fate point lets it roll Physique. Harm that repeats is an effect on each target, named after its `source`. Among objects, a stun harms only the electrical.
     *
     *     For the game master.
     */
    post: operations['harm'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/join': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Add a combatant
     * @description The newcomer gets a turn in this round.
     *
     *     For the game master.
     */
    post: operations['joinEncounter'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/leave': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Remove a combatant
     * @description A paused attack is dropped if either party leaves.
     *
     *     For the game master.
     */
    post: operations['leaveEncounter'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/adjust': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Overrule the rules, on the record
     * @description For the game master.
     */
    post: operations['adjust'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/undo': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Take back the last command
     * @description Its responses go with it. It also takes back an effect that was given, ended or switched on, gear that was equipped, or a point that was spent. The dice stay in the log, and the next roll is fresh. If a change can no longer be reversed, as when luck has been refilled or a paused attack’s weapon is gone, the answer is 409 `cannot-undo`. An undo is public, unless it names someone unseen.
     *
     *     For the game master.
     */
    post: operations['undo'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/end': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * End the encounter
     * @description Stuns and effects that are counted in rounds wear off, the prone get up, and the dying die. A knockout runs on. The campaign’s clock moves on by the rounds fought. It cannot be undone.
     *
     *     For the game master.
     */
    post: operations['endEncounter'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/do': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Send an item of `available` by its id
     * @description An id is short enough for a chat button. Once the encounter has changed, or from someone who is not offered it, the answer is 409 `stale-move`. The log holds the command that the id stood for, so the typed client checks a move’s dice but cannot compare its fields.
     *
     *     For the game master and players.
     */
    post: operations['doMove'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/effects': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Put an effect on a character
     * @description A listed effect needs only its `name`. Without a duration it lasts until it is ended. In a fight, `undo` takes it back. A character bears up to 30 effects, with 12 modifiers each. A modifier that could never apply is refused.
     *
     *     For the game master.
     */
    post: operations['addEffect'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/effects/{effect}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * End an effect
     * @description A player may drop a power of their own, on anyone, and switch off an option of their own.
     *
     *     For the game master and players.
     */
    delete: operations['endEffect'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/uses': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Switch an option on, or count one of its uses
     * @description It takes no action, in or out of a fight. For a single roll, send `using` with that roll.
     *
     *     For the game master and players.
     */
    post: operations['useOption'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/cast': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Cast a power outside a fight
     * @description The purposes are `spell`, then those of an attack or a treatment. Only the game master may turn a power on an unwilling target. Nobody is prompted. In a fight use `cast`, where `available` offers up to 24 powers, each on up to 10 targets.
     *
     *     For the game master and players.
     */
    post: operations['castPower'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/powers/price': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Price a power that is described on the spot
     * @description For a game with metaphysics. It casts nothing: send the same `power` to `cast` for that.
     *
     *     Anyone may call this.
     */
    post: operations['designPower'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/vehicles': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the vehicles
     * @description Oldest first. A player sees their own, and those that are `open`.
     *
     *     For any member.
     */
    get: operations['vehicles'];
    put?: never;
    /**
     * Create a vehicle or a starship
     * @description From a template, or with its own numbers. It may share a name or an `externalId` with a character, and counts toward the campaign’s limit on characters. A mount is a character.
     *
     *     For the game master.
     */
    post: operations['createVehicle'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/vehicle-templates': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the ready-made vehicles
     * @description Anyone may call this.
     */
    get: operations['vehicleTemplates'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/vehicles/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read a vehicle
     * @description For any member.
     */
    get: operations['vehicle'];
    put?: never;
    post?: never;
    /**
     * Delete a vehicle
     * @description A player may delete their own. Its rolls stay in the log.
     *
     *     For the game master and players.
     */
    delete: operations['deleteVehicle'];
    options?: never;
    head?: never;
    /**
     * Edit a vehicle
     * @description The game master may change anything. A player may change the `name`, `notes` and `open` of their own. A vehicle’s numbers cannot be edited while it is in a running encounter: use `adjust`, or an effect.
     *
     *     For the game master and players.
     */
    patch: operations['updateVehicle'];
    trace?: never;
  };
  '/v1/vehicles/{id}/damage': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Damage a vehicle outside a fight
     * @description It resists with its Toughness and armor. Nobody is aboard outside a fight. A player may damage their own.
     *
     *     For the game master and players.
     */
    post: operations['damageVehicle'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/vehicles/{id}/repair': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Repair a vehicle
     * @description Anyone who may read its sheet may try, outside a fight. A success mends all of its damage. Either way, the time of the job passes for the whole campaign, so in a strict campaign only the game master sends it. Its event is `repair-tried`.
     *
     *     For the game master and players.
     */
    post: operations['repairVehicle'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/vehicles/{id}/jump': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Jump to another star
     * @description The ship needs a `drive`, and must not be severely damaged. The trip takes at least an hour, which passes for the whole campaign. Who may send it is as for a repair. Its event is `jump-made`.
     *
     *     For the game master and players.
     */
    post: operations['jumpVehicle'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/vehicles/{id}/effects': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Put an effect on a vehicle
     * @description Its modifiers may also be on `maneuverability`, `top-speed` and `shields`. In a fight, `undo` takes it back.
     *
     *     For the game master.
     */
    post: operations['addVehicleEffect'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/vehicles/{id}/effects/{effect}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * End an effect on a vehicle
     * @description For the game master.
     */
    delete: operations['endVehicleEffect'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/vehicles/import': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Import vehicles from stat blocks, a table or Foundry
     * @description Makes every vehicle and starship in the source, or none. Read `warnings`: each names a line where something was guessed or left out. The body may also be the file itself, in UTF-8, UTF-16 or Windows-1252, with the options in the query. The limits are those of an import of characters.
     *
     *     For the game master.
     */
    post: operations['importVehicles'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/vehicles/{id}/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Export a vehicle
     * @description Every format imports again, here or in another campaign. `json` is a `wild-die-vehicles/1` file, with `format`, `ruleset` and `vehicles`, and leaves out only the id, the owner and the history. `text` and `foundry` also leave out effects, conditions, `open` and `externalId`. What Foundry has no field for goes in the actor’s `flags`, where it does nothing.
     *
     *     For any member.
     */
    get: operations['exportVehicle'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/campaign/time': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Pass time for everyone
     * @description It moves the clock on, and every living character heals, worsens, wakes or dies as the time allows. Body Points come back by one roll a day. No fight may be running. The entry is public if it touches only open sheets; otherwise `publicText` tells only of those. The purposes for `entered` are `survival`, `recovery` and `healing`; against a poison `endurance`, `damage` and `resistance`; and in `d4` `hit-points` and `magic`.
     *
     *     For the game master.
     */
    post: operations['passTime'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/group-checks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Make one check for several characters
     * @description Each rolls from its own sheet. With `"visibility": "blind"` only the game master learns who noticed the ambush. Someone who is unconscious or has no die left counts as failing. If nobody can roll, the answer is 409 `nobody-to-roll`.
     *
     *     For the game master and players.
     */
    post: operations['groupCheck'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/purchases': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Buy gear
     * @description Funds are rolled against the price, with the purpose `funds`. Where cash is counted it is paid instead, and a price that must be rolled has the purpose `price`. The wait between purchases runs down with the clock, and with the buyer’s own rests. What is bought is equipped, and joins any item just like it.
     *
     *     For the game master and players.
     */
    post: operations['buyGear'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/gifts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Give gear or cash away
     * @description Gear arrives stowed. A player may give to any player character, and to anyone whose sheet they can read.
     *
     *     For the game master and players.
     */
    post: operations['giveGift'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/campaign/adventure/start': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Start an adventure
     * @description Only the house rule `advancement.paced` needs this. It closes the time for advancement.
     *
     *     For the game master.
     */
    post: operations['startAdventure'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/campaign/adventure/end': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * End an adventure, with awards
     * @description It renews whatever is usable once an adventure, for every character. No fight may be running.
     *
     *     For the game master.
     */
    post: operations['endAdventure'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/options': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the advantages, disadvantages, special abilities and perks
     * @description Anyone may call this.
     */
    get: operations['options'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/powers': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the spells, miracles and other powers
     * @description Anyone may call this.
     */
    get: operations['powers'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/effects': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the effects that can be given by name
     * @description Anyone may call this.
     */
    get: operations['effects'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/gear': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the weapons, armor and other gear
     * @description Anyone may call this.
     */
    get: operations['gear'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/traits': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List what a character can roll
     * @description Those on its sheet come first. This list gives 200 at a time by default.
     *
     *     For any member.
     */
    get: operations['traits'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/rolls': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List rolls, newest first
     * @description Rolls that others have hidden from you are left out.
     *
     *     For any member.
     */
    get: operations['rolls'];
    put?: never;
    /**
     * Roll dice
     * @description Without a key the roll goes to the public log, where anyone who has its id can read it, but nobody can list it.
     *
     *     For the game master and players, or without a key where public rolls are on.
     */
    post: operations['roll'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/rolls/batch': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Roll several pools at once
     * @description Up to 100 rolls share one log entry. If one is refused, none is rolled.
     *
     *     For the game master and players, or without a key where public rolls are on.
     */
    post: operations['rollBatch'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/rolls/{id}/amend': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Amend a roll after seeing it
     * @description For its sender or the game master. The answer is a new roll, with the new outcome if it was a check. A roll from a sheet spends that sheet’s points. Only a roll’s latest form can be amended, and limits on points count over all its forms. An amendment is as hidden as its roll, and its sender is whoever amended: a player cannot amend a blind roll, and does not see a ruling on a private one until it is revealed.
     *
     *     For the game master and players.
     */
    post: operations['amendRoll'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/dice/parse': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Say what a notation means, without rolling
     * @description Plain dice are all of one size, from 2 to 256 sides. Where ratings are numbers, `3` or `3D` is one die plus 3. A game without pips refuses `4D+2`. Pips always carry into dice on a sheet, but in a roll only in `quick`: other games roll `2D+3` as written, with a note. A bonus after written sides, as in `3d6+5`, never carries. In a query string `4D 2` means `4D+2`, since an unescaped `+` arrives as a space.
     *
     *     Anyone may call this.
     */
    get: operations['parseDice'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/rolls/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read a roll
     * @description Anyone may call this.
     */
    get: operations['rollById'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/checks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Roll against a difficulty
     * @description For the game master and players, or without a key where public rolls are on.
     */
    post: operations['check'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/contests': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Roll two parties against each other
     * @description Each party gives its dice, or a character and a trait. The game decides who wins a tie. A player may name someone else’s open sheet, but only with a `trait` and its `attribute`: points, modifiers, situations and real dice are for whoever commands it.
     *
     *     For the game master and players, or without a key where public rolls are on.
     */
    post: operations['contest'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/damage': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Weigh damage against resistance
     * @description It changes no sheet. For that, send the damage to a character or attack in an encounter.
     *
     *     For the game master and players, or without a key where public rolls are on.
     */
    post: operations['damage'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/awards': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Award points
     * @description Each evil point brings a roll against the fall, with the purpose `evil`. A character that falls becomes the game master’s: `fallen` is true, `kind` is `npc` and `owner` is null.
     *
     *     For the game master.
     */
    post: operations['awardPoints'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/advancements/options': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the price of raising each trait
     * @description This list gives 200 at a time by default.
     *
     *     For any member.
     */
    get: operations['advancementOptions'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/advancements': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List a character’s advancements
     * @description Oldest first.
     *
     *     For any member.
     */
    get: operations['advancements'];
    put?: never;
    /**
     * Raise a trait by one step
     * @description A new skill or specialization starts from what it rests on. The first die of an extranormal attribute is bought whole. Where an attribute takes a limit roll, the purposes are `limit` and `game-master`.
     *
     *     For the game master and players.
     */
    post: operations['advanceCharacter'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/options': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Buy an option, raise it, or buy it off
     * @description What the game does not sell for points, only the game master gives or takes away.
     *
     *     For the game master and players.
     */
    post: operations['buyOption'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/characters/{id}/powers': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Learn a power
     * @description It takes a die in the power’s skill. Where learning has no price, the game master gives the power.
     *
     *     For the game master and players.
     */
    post: operations['learnPower'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/log/entries': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the log
     * @description For any member.
     */
    get: operations['logEntries'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/log/entries/{index}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read one entry
     * @description For any member.
     */
    get: operations['logEntry'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/log/commitment': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the commitment to your next roll
     * @description Send it with a fresh `clientSeed`, and neither you nor the server can choose the dice.
     *
     *     For any member.
     */
    get: operations['commitment'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/log/checkpoint': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a signed checkpoint of the log
     * @description Keep it. `wild-die verify --since` later shows whether anything before it was rewritten.
     *
     *     For any member.
     */
    get: operations['checkpoint'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/log/consistency': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Prove that the log has only grown
     * @description For any member.
     */
    get: operations['consistency'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/log/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Download the whole log
     * @description Check it with `wild-die verify`, or drop it on `/verify`. What is hidden from you is withheld. A campaign may run four exports at once.
     *
     *     For any member.
     */
    get: operations['exportLog'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/log/statistics': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * See how the dice have fallen
     * @description Gives the count of each face and a chi-square test for each size of die, with a sentence on what they mean. Each die that the server threw and you may see counts once. Carried dice, chosen seeds and real dice are left out.
     *
     *     For any member.
     */
    get: operations['statistics'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/rolls/{id}/reveal': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Reveal a hidden roll
     * @description Opens its whole entry, and the earlier forms of an amended roll, to every member for good.
     *
     *     For the game master.
     */
    post: operations['revealRoll'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/log/entries/{index}/reveal': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Reveal a hidden entry
     * @description For the game master.
     */
    post: operations['revealEntry'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/reveal': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Reveal all that an encounter has hidden so far
     * @description One call opens up to 2,000 entries, and `more` says whether any are left.
     *
     *     For the game master.
     */
    post: operations['revealEncounter'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/log/reveal': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Reveal every hidden entry so far
     * @description Any member can then replay the campaign. It is for good, and it shows every closed sheet as it has been so far, notes included, so it suits the end of a campaign. One call opens up to 100,000 entries, and `more` says whether any are left.
     *
     *     For the game master.
     */
    post: operations['revealLog'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/rolls/{id}/receipt': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a roll’s receipt
     * @description Save it, and check it offline with `wild-die verify` or the page at `/verify`. It covers the roll’s whole entry, such as a batch or an attack, and the earlier forms of an amended roll. A roll that was made without a key has a receipt too.
     *
     *     Anyone may call this.
     */
    get: operations['rollReceipt'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/rolls/{id}/verification': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Have the service verify a roll
     * @description Anyone may call this.
     */
    get: operations['rollVerification'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/rolls/{id}/share': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Make a link to a roll
     * @description The link needs no key. It shows the dice and checks them in the browser. It opens the roll’s whole entry, for as long as its maker is a member who may read that entry. It cannot be withdrawn otherwise, though changing the service’s signing key ends all links.
     *
     *     Anyone may call this.
     */
    post: operations['shareRoll'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/log/entries/{index}/receipt': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get an entry’s receipt
     * @description For any member.
     */
    get: operations['entryReceipt'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/log/entries/{index}/verification': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Have the service verify an entry
     * @description For any member.
     */
    get: operations['entryVerification'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/log/entries/{index}/share': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Make a link to an entry
     * @description For any member.
     */
    post: operations['shareEntry'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/shares/{token}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the receipt behind a share link
     * @description Anyone may call this.
     */
    get: operations['sharedReceipt'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/events': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Follow the log live
     * @description Server-sent events: each is one `LogEntry` as you may see it, and its id is the index. The answer never ends, so use `curl -N` and not this page.
     *
     *     For any member.
     */
    get: operations['events'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/events/tickets': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Get a ticket for a browser’s EventSource
     * @description For five minutes its URL opens your event stream, and nothing else.
     *
     *     For any member.
     */
    post: operations['eventTicket'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/events/{ticket}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Follow the log live, with a ticket
     * @description Anyone may call this.
     */
    get: operations['eventsByTicket'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/campaign/backup': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Download the whole campaign
     * @description Any operator can load the file with `wild-die restore`. It holds all that is hidden, so keep it private. Every member’s waiting seed is retired, in a public entry, so that the file foretells no roll; a client that holds a commitment reports that change. A campaign may run four downloads at once.
     *
     *     For the game master.
     */
    post: operations['backUpCampaign'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/webhooks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the webhooks
     * @description For the game master.
     */
    get: operations['webhooks'];
    put?: never;
    /**
     * Have the log posted to an address
     * @description Each entry is posted as `{type, timestamp, data}`, in order and at least once, and signed as Standard Webhooks specifies. `secret` is shown only this once.
     *
     *     For the game master.
     */
    post: operations['createWebhook'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/webhooks/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * See how a webhook stands
     * @description For the game master.
     */
    get: operations['webhook'];
    put?: never;
    post?: never;
    /**
     * Delete a webhook
     * @description For the game master.
     */
    delete: operations['deleteWebhook'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/webhooks/{id}/resume': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Enable a webhook, and try it now
     * @description You become its owner.
     *
     *     For the game master.
     */
    post: operations['resumeWebhook'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/odds': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the exact odds of a roll
     * @description It takes the fields of a check, and rolls nothing. A sheet need not hold the points that you ask about.
     *
     *     Anyone may call this.
     */
    get: operations['odds'];
    put?: never;
    /**
     * Get the exact odds of a roll, with the question as a body
     * @description It takes the fields of a check, and rolls nothing. A sheet need not hold the points that you ask about.
     *
     *     Anyone may call this.
     */
    post: operations['askOdds'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/odds/contest': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the exact odds of a contest
     * @description Anyone may call this.
     */
    get: operations['contestOdds'];
    put?: never;
    /**
     * Get the exact odds of a contest, with the question as a body
     * @description Anyone may call this.
     */
    post: operations['askContestOdds'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/odds/damage': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the chance of each wound from a blow
     * @description Anyone may call this.
     */
    get: operations['damageOdds'];
    put?: never;
    /**
     * Get the chance of each wound from a blow, with the question as a body
     * @description Anyone may call this.
     */
    post: operations['askDamageOdds'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/odds/chart.svg': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Draw the chances of one or several pools
     * @description The chance of success against every difficulty. The options apply to every pool. Pools differ in dashes and markers as well as in color, and the picture has a description for screen readers.
     *
     *     Anyone may call this.
     */
    get: operations['oddsChart'];
    put?: never;
    /**
     * Draw the chances of one or several pools, with the question as a body
     * @description The chance of success against every difficulty. The options apply to every pool. Pools differ in dashes and markers as well as in color, and the picture has a description for screen readers.
     *
     *     Anyone may call this.
     */
    post: operations['askOddsChart'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/encounters/{id}/odds': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the exact odds of an attack
     * @description It takes the fields of an attack, and says what a point or a defense would change. An attacker who is not active is taken to attack on their coming turn, with a loaded weapon. A vehicle as the `attacker` stands for whoever aboard is active, or else a gunner, or else its pilot. Nothing in the answer comes from a sheet that you may not read.
     *
     *     For any member.
     */
    get: operations['attackOdds'];
    put?: never;
    /**
     * Get the exact odds of an attack, with the question as a body
     * @description It takes the fields of an attack, and says what a point or a defense would change. An attacker who is not active is taken to attack on their coming turn, with a loaded weapon. A vehicle as the `attacker` stands for whoever aboard is active, or else a gunner, or else its pilot. Nothing in the answer comes from a sheet that you may not read.
     *
     *     For any member.
     */
    post: operations['askAttackOdds'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/simulations': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Play a fight many times
     * @description It uses the real combat rules, with the sheets as they stand. Nothing is changed or logged. Each fighter keeps to the weapon that it began with. It first stands up, breaks free, draws and loads as needed, and attacks in the same turn if that leaves 2D.
     *
     *     For the game master.
     */
    post: operations['simulate'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/chat': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Do what a line of chat says
     * @description The line stands for another operation, and gets that one’s access, rules and refusals. An unclear line gets `unreadable-line`, whose `detail` is help for the sender. A line that rolls nothing ignores `clientSeed`, `commitment` and `seed`. A repeated `Idempotency-Key` gets the first answer with its first moves, however the fight has gone on. Some lines make several entries, such as an award to the party. If one breaks off, send it again with the same key and it goes on from there.
     *
     *     For any member.
     */
    post: operations['chat'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/chat/suggestions': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Complete a line of chat
     * @description The lines come from the sender’s moves, macros and sheet, so show them only to the sender.
     *
     *     For any member.
     */
    get: operations['chatSuggestions'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/apps': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the apps
     * @description An app sees only itself.
     *
     *     Needs an app’s key, or the admin key.
     */
    get: operations['apps'];
    put?: never;
    /**
     * Get one key for many campaigns
     * @description Whoever may create campaigns may create an app. Its key creates campaigns, and is the game master in those and no others. Send `Campaign` to say which one a request is for. The app is each campaign’s first member. Nobody can remove or demote that member, or change the campaign’s `externalId`.
     *
     *     Needs the admin key if the operator has set one.
     */
    post: operations['createApp'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/apps/{id}/key': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Replace an app’s key
     * @description The old key stops working, at once or after `overlapMinutes`.
     *
     *     Needs an app’s key, or the admin key.
     */
    post: operations['replaceAppKey'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/apps/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Delete an app
     * @description Its key stops working. Its campaigns stay, and their members’ keys go on working.
     *
     *     Needs an app’s key, or the admin key.
     */
    delete: operations['deleteApp'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/metrics': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read the Prometheus metrics
     * @description Needs the admin key if the operator has set one.
     */
    get: operations['metrics'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/campaigns/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Delete any campaign and its whole log
     * @description Only a backup can bring it back. Its keys stop working at once, and a repeat gets 404. Its rows go in short steps before the answer. If that is interrupted, an instance finishes it within ten minutes.
     *
     *     Needs the admin key.
     */
    delete: operations['deleteCampaignById'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
}
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    /** @description The character, the vehicle or the encounter that a command acted on, afterwards. */
    MinimalSubject: {
      /** @description One line on how it stands. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description Its id. */
      id: string;
      /** @description Goes up with each change. */
      version: number;
    };
    /** @description The combatant who is to act. */
    MinimalTurn: {
      /** @description Its id. */
      id: string;
      /** @description Its name, as plain text. */
      name: string;
      /** @description The member who plays it; null for the game master’s own. */
      member: string | null;
      /** @description How many of its declared actions are left. */
      actionsLeft: number;
    };
    /** @description A decision that the fight waits for. Answer it with `respond`. */
    Pending: {
      /** @description Send it as `pending`. */
      id: string;
      /** @description The combatant whose choice it is. */
      combatant: string;
      /** @description The member who is to answer. The game master may answer for anyone. */
      member: string | null;
      /**
       * @description What is asked. One of `defense`, `boost`, `soak`, `next`, `interrupt` or `wild-one`.
       * @enum {string}
       */
      kind: 'defense' | 'boost' | 'soak' | 'next' | 'interrupt' | 'wild-one';
      /** @description The answers. For `defense` they are defenses; for `boost`, `character-point`, `reroll` or `fate-point`; for `soak`, `soak` or `hero-point`; for `interrupt`, `trigger`; for `wild-one`, `cancel`, `complicate` or `ignore`. Each of those may be declined with `none`. For `next` they are ids. Empty while a secret combatant decides, except to whoever commands it. */
      options: string[];
      /** @description The purpose of the roll that could be boosted. */
      purpose: string | null;
      /** @description Whom the defense would protect, if not the combatant itself. */
      protects: string | null;
      /** @description The question, for a chat window. */
      text: string;
    };
    /** @description A command that can be sent by its id. */
    MinimalMove: {
      /** @description Send it as `move` to `do`. */
      id: string;
      /** @description What it does, as a button would put it. */
      text: string;
    };
    /** @description A warning of an import of characters or of vehicles, as in the full answer. */
    MinimalWarning: {
      /**
       * @description What kind of thing it is. One of `scanned-rating`, `unreadable-value`, `below-attribute`, `missing-attribute`, `unknown-skill`, `repeated`, `unread-text`, `skipped`, `missing-name`, `shortened`, `guessed` or `more-warnings`.
       * @enum {string}
       */
      code:
        | 'scanned-rating'
        | 'unreadable-value'
        | 'below-attribute'
        | 'missing-attribute'
        | 'unknown-skill'
        | 'repeated'
        | 'unread-text'
        | 'skipped'
        | 'missing-name'
        | 'shortened'
        | 'guessed'
        | 'more-warnings';
      /** @description Its line in the text, from 1; null for a JSON document. */
      line: number | null;
      /** @description The name of the character that it is about. */
      character?: string | null;
      /** @description The name of the vehicle that it is about. */
      vehicle?: string | null;
      /** @description What was found, and what was done with it. */
      detail: string;
      /** @description The value that was probably meant. */
      suggestion: string | null;
    };
    /** @description The answer under `Prefer: return=minimal`. It has the fields that apply to its operation, and they mean what they do in the full answer. */
    MinimalAnswer: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The id of what was read or made, or of the main roll. Null if nothing was rolled. */
      id?: string | null;
      /** @description The name of a character, a vehicle or an encounter. */
      name?: string;
      /** @description A character’s kind: `pc` or `npc`. */
      kind?: string;
      /** @description The member who plays a character or a vehicle. */
      owner?: string | null;
      /** @description The version of a character, a vehicle or an encounter. */
      version?: number;
      /** @description The place of an entry in the log. */
      index?: number;
      /**
       * Format: date-time
       * @description When an entry was made.
       */
      at?: string;
      /** @description Whether a later entry undid it. */
      undone?: boolean;
      /** @description Whether the result is kept from this viewer. */
      hidden?: boolean;
      /** @description The main roll’s total. In a fight that is an attack, a casting or a check, once it is judged. */
      total?: number | null;
      /** @description Whether it succeeded. An attack succeeds if it hits any of its targets. */
      success?: boolean | null;
      /** @description The total less what it was rolled against. */
      margin?: number | null;
      /** @description How many of a group succeeded. */
      successes?: number | null;
      /** @description The side that won a contest. */
      winner?: string | null;
      /** @description The wound level after a blow. */
      wound?: string | null;
      /** @description The hit points or Body Points that a blow took. */
      hitPointsLost?: number | null;
      /** @description The chance of success, of the first side’s winning, or of a hit. */
      probability?: number | null;
      /** @description The mean total. */
      mean?: number;
      /** @description The difficulty of a described power. */
      difficulty?: number;
      /** @description What it cost, in points or in cash. */
      cost?: number | null;
      /** @description The campaign’s clock now, in minutes. */
      clock?: number;
      /** @description How many characters still have rolls due, which are made when time next passes. */
      behind?: number;
      /** @description Null if you may not read its sheet. */
      character?: components['schemas']['MinimalSubject'] | null;
      /** @description The vehicle afterwards. */
      vehicle?: components['schemas']['MinimalSubject'];
      /** @description The encounter afterwards. */
      encounter?: components['schemas']['MinimalSubject'];
      /**
       * @description How far along the encounter is. One of `preparing`, `running` or `ended`.
       * @enum {string}
       */
      status?: 'preparing' | 'running' | 'ended';
      /** @description The round, from 1; 0 before the start. */
      round?: number;
      /** @description Null also while that is someone you do not know of. */
      turn?: components['schemas']['MinimalTurn'] | null;
      /** @description The decision awaited, if any. */
      pending?: components['schemas']['Pending'] | null;
      /** @description What you may do now. */
      available?: components['schemas']['MinimalMove'][];
      /** @description The rolls of a batch, a contest or a group, or what an import made. */
      items?: components['schemas']['MinimalAnswer'][];
      /** @description Whether an import stored nothing. */
      dryRun?: boolean;
      /** @description What an import guessed or left out. */
      warnings?: components['schemas']['MinimalWarning'][];
      /** @description The `notes` or `remarks` of the full answer and of its rolls, if there are any. */
      notes?: string[];
    };
    NewCampaignInput: {
      /** @description What the table calls it. */
      name: string;
      /** @description A built-in game; `classic` by default. */
      ruleset?: string;
      /** @description A JSON merge patch on the game’s document. */
      houseRules?: {
        [key: string]: unknown;
      };
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId?: string;
      /** @description Whether players may send a `seed` of their own; false by default. */
      allowSeeds?: boolean;
      /** @description Whether players may type in real dice; false by default. */
      allowRealDice?: boolean;
      /** @description Whether players may give a new character better gear than the game’s list has; false by default. */
      allowAnyGear?: boolean;
      /** @description Whether players need the game master for their own modifiers, for rests, and for treating a patient twice in a day; false by default. */
      strict?: boolean;
      /** @description The first member’s name; `Game master` by default. */
      gmName?: string;
      /** @description The first member’s external id. */
      gmExternalId?: string;
      /** @description A small JSON object of your app’s own, which is not in the log. It is replaced whole; null or `{}` clears it. */
      metadata?: {
        [key: string]: unknown;
      } | null;
    };
    NewCampaign: {
      /** @description Its id. */
      id: string;
      /** @description What the table calls it. */
      name: string;
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId: string | null;
      /** @description The built-in game that it plays. */
      ruleset: string;
      /** @description The edition of that game. A campaign keeps its own until it is upgraded. */
      edition: number;
      /** @description Whether the game has a newer edition, which `POST /v1/campaign/upgrade` takes up. */
      upgradeAvailable: boolean;
      /** @description The merge patch on that game’s document. */
      houseRules: {
        [key: string]: unknown;
      };
      /** @description The hash that log entries name its rules by. */
      rulesetHash: string;
      /** @description Whether players may send a `seed` of their own. */
      allowSeeds: boolean;
      /** @description Whether players may type in real dice. */
      allowRealDice: boolean;
      /** @description Whether players may give a new character better gear than the game’s list has. */
      allowAnyGear: boolean;
      /** @description Whether players need the game master for their own modifiers, for rests, and for treating a patient twice in a day. */
      strict: boolean;
      /** @description The minutes that have passed in the story. A fight adds its rounds when it ends. */
      clock: number;
      /** @description How many adventures have ended. */
      adventuresEnded: number;
      /** @description Whether an adventure has been started, and has not ended. */
      adventureRunning: boolean;
      /** @description The public key of its log. Give it to the players, so that they can tell this log from a forged one. */
      verifierKey: string;
      /** @description A small JSON object of your app’s own, which is not in the log. REST has it only in the answers of this thing’s own routes, and only if it is set. */
      metadata?: {
        [key: string]: unknown;
      };
      /** @description The game master’s key. It is shown once: a repeated request gets null, as does an app, which needs none. */
      gmKey: string | null;
      /** @description The game master’s member id. */
      gmId: string;
    };
    Campaign: {
      /** @description Its id. */
      id: string;
      /** @description What the table calls it. */
      name: string;
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId: string | null;
      /** @description The built-in game that it plays. */
      ruleset: string;
      /** @description The edition of that game. A campaign keeps its own until it is upgraded. */
      edition: number;
      /** @description Whether the game has a newer edition, which `POST /v1/campaign/upgrade` takes up. */
      upgradeAvailable: boolean;
      /** @description The merge patch on that game’s document. */
      houseRules: {
        [key: string]: unknown;
      };
      /** @description The hash that log entries name its rules by. */
      rulesetHash: string;
      /** @description Whether players may send a `seed` of their own. */
      allowSeeds: boolean;
      /** @description Whether players may type in real dice. */
      allowRealDice: boolean;
      /** @description Whether players may give a new character better gear than the game’s list has. */
      allowAnyGear: boolean;
      /** @description Whether players need the game master for their own modifiers, for rests, and for treating a patient twice in a day. */
      strict: boolean;
      /** @description The minutes that have passed in the story. A fight adds its rounds when it ends. */
      clock: number;
      /** @description How many adventures have ended. */
      adventuresEnded: number;
      /** @description Whether an adventure has been started, and has not ended. */
      adventureRunning: boolean;
      /** @description The public key of its log. Give it to the players, so that they can tell this log from a forged one. */
      verifierKey: string;
      /** @description A small JSON object of your app’s own, which is not in the log. REST has it only in the answers of this thing’s own routes, and only if it is set. */
      metadata?: {
        [key: string]: unknown;
      };
    };
    Me: {
      /** @description Their id, which also names their stream of seeds. */
      id: string;
      /** @description Their name. */
      name: string;
      /**
       * @description What they may do. One of `gm`, `player` or `spectator`.
       * @enum {string}
       */
      role: 'gm' | 'player' | 'spectator';
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId: string | null;
      /** @description A small JSON object of your app’s own, which is not in the log. REST has it only in the answers of this thing’s own routes, and only if it is set. */
      metadata?: {
        [key: string]: unknown;
      };
      /** @description Under `Act-As`, the member whose key it is. */
      via: string | null;
      /** @description Their campaign. */
      campaign: components['schemas']['Campaign'];
    };
    CampaignChangesInput: {
      /** @description What the table calls it. */
      name?: string;
      /** @description A built-in game; `classic` by default. */
      ruleset?: string;
      /** @description A JSON merge patch on the game’s document. It replaces the house rules whole; null or `{}` clears them. */
      houseRules?: {
        [key: string]: unknown;
      } | null;
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId?: string | null;
      /** @description Whether players may send a `seed` of their own; false by default. */
      allowSeeds?: boolean;
      /** @description Whether players may type in real dice; false by default. */
      allowRealDice?: boolean;
      /** @description Whether players may give a new character better gear than the game’s list has; false by default. */
      allowAnyGear?: boolean;
      /** @description Whether players need the game master for their own modifiers, for rests, and for treating a patient twice in a day; false by default. */
      strict?: boolean;
      /** @description A small JSON object of your app’s own, which is not in the log. It is replaced whole; null or `{}` clears it. */
      metadata?: {
        [key: string]: unknown;
      } | null;
    };
    CampaignPage: {
      /** @description This page. */
      items: components['schemas']['Campaign'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    GmKey: {
      /** @description The campaign’s id. */
      id: string;
      /** @description The game master’s new key. It is shown once: a repeated request gets null. */
      gmKey: string | null;
      /** @description The game master’s member id. */
      gmId: string;
    };
    NewMemberInput: {
      /** @description A name that no other member has. */
      name: string;
      /**
       * @description What they may do; `player` by default. One of `gm`, `player` or `spectator`.
       * @enum {string}
       */
      role?: 'gm' | 'player' | 'spectator';
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId?: string;
      /** @description A small JSON object of your app’s own, which is not in the log. It is replaced whole; null or `{}` clears it. */
      metadata?: {
        [key: string]: unknown;
      } | null;
    };
    MemberWithKey: {
      /** @description Their id, which also names their stream of seeds. */
      id: string;
      /** @description Their name. */
      name: string;
      /**
       * @description What they may do. One of `gm`, `player` or `spectator`.
       * @enum {string}
       */
      role: 'gm' | 'player' | 'spectator';
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId: string | null;
      /** @description A small JSON object of your app’s own, which is not in the log. REST has it only in the answers of this thing’s own routes, and only if it is set. */
      metadata?: {
        [key: string]: unknown;
      };
      /** @description Their key. It is shown once: a repeated request gets null. */
      key: string | null;
    };
    LinkedMemberInput: {
      /** @description The name of a new member. One that is taken gets a number, as in `Sam 2`. */
      name: string;
      /**
       * @description What a new member may do; `player` by default. One of `gm`, `player` or `spectator`.
       * @enum {string}
       */
      role?: 'gm' | 'player' | 'spectator';
      /** @description A small JSON object of your app’s own, which is not in the log. It is replaced whole; null or `{}` clears it. */
      metadata?: {
        [key: string]: unknown;
      } | null;
    };
    Member: {
      /** @description Their id, which also names their stream of seeds. */
      id: string;
      /** @description Their name. */
      name: string;
      /**
       * @description What they may do. One of `gm`, `player` or `spectator`.
       * @enum {string}
       */
      role: 'gm' | 'player' | 'spectator';
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId: string | null;
      /** @description A small JSON object of your app’s own, which is not in the log. REST has it only in the answers of this thing’s own routes, and only if it is set. */
      metadata?: {
        [key: string]: unknown;
      };
    };
    MemberPage: {
      /** @description This page. */
      items: components['schemas']['Member'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    MemberChangesInput: {
      /** @description A name that no other member has. */
      name?: string;
      /**
       * @description What they may do. One of `gm`, `player` or `spectator`.
       * @enum {string}
       */
      role?: 'gm' | 'player' | 'spectator';
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId?: string | null;
      /** @description A small JSON object of your app’s own, which is not in the log. It is replaced whole; null or `{}` clears it. */
      metadata?: {
        [key: string]: unknown;
      } | null;
    };
    KeyOverlapInput: {
      /** @description How long the old key goes on working; 0 by default. If the answer is lost, ask again in that time with the old key and a new `Idempotency-Key`. */
      overlapMinutes?: number;
    };
    NewInvitationInput: {
      /**
       * @description What those who accept it may do; `player` by default. One of `gm`, `player` or `spectator`.
       * @enum {string}
       */
      role?: 'gm' | 'player' | 'spectator';
      /** @description How long it can be accepted; a day by default. */
      minutes?: number;
    };
    Invitation: {
      /** @description Its id, by which it is withdrawn. */
      id: string;
      /**
       * @description What those who accept it may do. One of `gm`, `player` or `spectator`.
       * @enum {string}
       */
      role: 'gm' | 'player' | 'spectator';
      /**
       * Format: date-time
       * @description When it stops working.
       */
      expiresAt: string;
      /** @description The secret that accepts it. Any number of people may use it. */
      token: string;
      /** @description The link to pass on, which opens the table page. */
      url: string;
    };
    InvitationPage: {
      /** @description This page. */
      items: components['schemas']['Invitation'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    AcceptanceInput: {
      /** @description A name that no other member has. */
      name: string;
    };
    InvitedMember: {
      /** @description Their id, which also names their stream of seeds. */
      id: string;
      /** @description Their name. */
      name: string;
      /**
       * @description What they may do. One of `gm`, `player` or `spectator`.
       * @enum {string}
       */
      role: 'gm' | 'player' | 'spectator';
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId: string | null;
      /** @description A small JSON object of your app’s own, which is not in the log. REST has it only in the answers of this thing’s own routes, and only if it is set. */
      metadata?: {
        [key: string]: unknown;
      };
      /** @description Their key. It is shown once: a repeated request gets null. */
      key: string | null;
      /** @description The id of the campaign that they joined. */
      campaignId: string;
    };
    /** @description Where each band ends, in the game’s unit of distance. */
    Ranges: {
      /** @description Short range. */
      short: number;
      /** @description Medium range. */
      medium: number;
      /** @description Long range. */
      long: number;
    };
    /** @description What is added to the thrower’s strength, at 4 a die and 1 a pip, to give the end of each band. */
    StrengthRanges: {
      /** @description Short range. */
      short: number;
      /** @description Medium range. */
      medium: number;
      /** @description Long range. */
      long: number;
    };
    /** @description What a piece of gear adds to the rolls of a trait, and of all that rests on it. */
    GearBonus: {
      /** @description An attribute, a skill or a specialization. It may also be `initiative`, `attack`, `defense`, `damage`, `resistance`, `armor` or `move`. */
      trait: string;
      /** @description Such as `+1D` or `-1`. */
      bonus: string;
    };
    /** @description A change to one number. It has one of `add`, `times`, `atLeast` and `diceOf`. */
    EffectModifier: {
      /**
       * @description The number that it changes. `roll`: checks, attacks and dodges. `evasion`: a dodge or a parry. `defense`: the number to hit the character. `piercing`: the armor that its attacks cancel. `actions`: the actions that cost no dice. `minimum`: the least total for each die. `recovery`: natural healing. `skill-price`: the price of raising a skill. `influence`: the difficulty of swaying the character. `maneuverability`, `top-speed` (in levels) and `shields` are a vehicle’s. One of `roll`, `initiative`, `attack`, `evasion`, `damage`, `resistance`, `defense`, `armor`, `piercing`, `move`, `actions`, `scale`, `minimum`, `recovery`, `skill-price`, `influence`, `maneuverability`, `top-speed` or `shields`.
       * @enum {string}
       */
      on:
        | 'roll'
        | 'initiative'
        | 'attack'
        | 'evasion'
        | 'damage'
        | 'resistance'
        | 'defense'
        | 'armor'
        | 'piercing'
        | 'move'
        | 'actions'
        | 'scale'
        | 'minimum'
        | 'recovery'
        | 'skill-price'
        | 'influence'
        | 'maneuverability'
        | 'top-speed'
        | 'shields';
      /** @description Limits it to this trait, and to all that rests on it. Without one, `roll` means every roll that a wound would lower. */
      trait?: string;
      /** @description The same, for several. */
      traits?: string[];
      /** @description What it adds for each rank, such as `+1D` or `-2`. On `actions`, a number below 0 takes some up. */
      add?: string;
      /** @description Multiplies the unmodified number. */
      times?: number;
      /** @description Raises a lower rating to this one. */
      atLeast?: string;
      /** @description Adds the character’s rating in this trait. */
      diceOf?: string;
      /** @description Limits it to these ranges. One of `melee`, `point-blank`, `short`, `medium` or `long`. */
      range?: ('melee' | 'point-blank' | 'short' | 'medium' | 'long')[];
      /**
       * @description Limits armor or resistance to one type of damage. One of `physical`, `energy` or `extranormal`.
       * @enum {string}
       */
      against?: 'physical' | 'energy' | 'extranormal';
      /** @description Limits defense to a target that does not dodge or parry. */
      passive?: boolean;
      /** @description The first rank that counts; 1 by default. */
      fromRank?: number;
      /** @description Whether it counts once, whatever the rank. */
      once?: boolean;
    };
    GearInput: {
      /** @description A name on the game’s list brings its numbers, and any field given here replaces the list’s. */
      name: string;
      /** @description Only what is equipped protects, helps or can be drawn. True by default. */
      equipped?: boolean;
      /** @description Thrown or dropped in a fight, and not yet picked up. */
      dropped?: boolean;
      /** @description How many there are; 1 by default. Throwing an explosive uses one up. */
      quantity?: number;
      /** @description Anything else about it. */
      notes?: string;
      /** @description Makes it a weapon. With a leading `+`, strength is added. */
      damage?: string;
      /** @description The skill or specialization that wields it. One that is named after the weapon counts too. */
      skill?: string;
      /** @description The attribute that wields it, for someone without that skill. */
      attribute?: string;
      /** @description How far it reaches. */
      range?: components['schemas']['Ranges'];
      /** @description Whether it strikes hand to hand. By default, if it has no range. */
      melee?: boolean;
      /** @description Whether it is made for throwing. */
      thrown?: boolean;
      /** @description The actions it takes to load before each shot. */
      loading?: number;
      /** @description Whether it enters a fight loaded. */
      loaded?: boolean;
      /** @description The shots it holds. They are counted under the house rule `countAmmo`. */
      ammo?: number;
      /** @description The shots that one attack takes, for an automatic weapon. */
      burst?: number;
      /** @description Whether an attack may set it to `stun`. */
      stunSetting?: boolean;
      /** @description Makes it an explosive: where each zone ends. It is thrown, unless `thrown` is false. */
      blast?: number[];
      /** @description In place of `range`, for something thrown. */
      strengthRange?: components['schemas']['StrengthRanges'];
      /** @description The attack options that it always brings, such as `entangle`. */
      options?: string[];
      /** @description Whether it stuns rather than wounds. */
      stun?: boolean;
      /** @description Whether armor resists it with its `energyArmor`. */
      energy?: boolean;
      /** @description Whether it is part of the body, like teeth or claws. */
      natural?: boolean;
      /** @description The scale that it attacks at, if not its wielder’s. */
      scale?: number;
      /** @description Makes it armor: dice, or a number in a game where armor is flat. Equipped armor adds up, or counts by layers in a game that has them. */
      armor?: string;
      /** @description Its armor against energy weapons, where that differs. */
      energyArmor?: string;
      /** @description How far it lowers the magic maximum while equipped. */
      magic?: number;
      /** @description What it adds to rolls while equipped. */
      bonuses?: components['schemas']['GearBonus'][];
      /** @description What else it changes while equipped. */
      modifiers?: components['schemas']['EffectModifier'][];
      /** @description Its price in cash, in the game’s smallest coin. */
      cost?: number;
      /** @description Ignored: an item’s id follows from its name. */
      id?: string;
      /** @description Takes nothing from the game’s list, even if the name is on it. */
      custom?: boolean;
      /** @description The difficulty of the Funds roll that buys it: a number, or a name on the ladder. */
      price?: number | string;
    };
    OptionInput: {
      /** @description One of the game’s options. It may carry its detail, as in `Enemy: the Baron`. */
      name: string;
      /** @description Such as whom or what it is about. */
      detail?: string;
      /** @description The trait that it is for, if it asks for one. */
      trait?: string;
      /** @description The traits that it is for, if it asks for several. */
      traits?: string[];
      /** @description By default, its lowest. */
      rank?: number;
      /** @description Its uses so far in this adventure. By default, those that it already has. */
      used?: number;
      /** @description Ignored: it follows from the rules, and is taken so that a sheet’s list can be sent back. */
      kind?: string;
      /** @description Ignored: it follows from the rules, and is taken so that a sheet’s list can be sent back. */
      usesLeft?: number | null;
      /** @description Ignored: it follows from the rules, and is taken so that a sheet’s list can be sent back. */
      when?: string;
      /** @description Ignored: it follows from the rules, and is taken so that a sheet’s list can be sent back. */
      judged?: boolean;
      /** @description Ignored: it follows from the rules, and is taken so that a sheet’s list can be sent back. */
      weapon?: components['schemas']['GearInput'];
    };
    KnownPowerInput: {
      /** @description One of the game’s powers. */
      name: string;
      /** @description Ignored: it follows from the rules, and is taken so that a sheet’s list can be sent back. */
      skill?: string;
      /** @description Ignored: it follows from the rules, and is taken so that a sheet’s list can be sent back. */
      difficulty?: number | null;
    };
    EnteredInput: {
      /** @description Which roll these are for, such as `attack` or `damage`. */
      purpose: string;
      /** @description The faces in draw order. */
      faces: number[];
      /** @description Whose roll, where several have the same purpose. */
      combatant?: string;
    };
    AttributeInput: {
      /** @description The attribute, in any letter case. */
      name: string;
      /** @description Such as `3D+1`, `3` or `d8`, as the game writes ratings. */
      rating: string;
    };
    SkillInput: {
      /** @description The skill. A name such as `firearms: pistols` makes a specialization, which comes back under `specializations`. */
      name: string;
      /** @description What it rests on. Needed only for a skill that the game does not list. */
      attribute?: string;
      /** @description The total, with the attribute’s dice in it. */
      rating: string;
    };
    SpecializationInput: {
      /** @description The skill that it narrows. That skill needs no dice of its own. */
      skill: string;
      /** @description What it narrows the skill to, such as `pistols`. */
      name: string;
      /** @description Needed only if neither the game nor the sheet has the skill. */
      attribute?: string;
      /** @description The total. */
      rating: string;
    };
    /** @description The plain numbers of a sheet, before gear. */
    StatsInput: {
      /** @description Hit points or Body Points when unhurt. Body Points that are left out are rolled, with the purpose `body-points`. */
      hitPoints?: number;
      /** @description The most luck. */
      luck?: number;
      /** @description The most magic. */
      magic?: number;
      /** @description Move. */
      move?: number;
      /** @description The number that an attack must reach, in a game that has one for each character. */
      defense?: number;
    };
    EffectInput: {
      /** @description The reason that rolls give. Without `modifiers`, the name of a listed effect, power or option. */
      name: string;
      /** @description How many times each modifier counts; 1 by default. */
      rank?: number;
      /** @description The numbers that it changes. An empty list makes a mere reminder. */
      modifiers?: components['schemas']['EffectModifier'][];
      /** @description What it rules out. To `hurry` is to move at a pace that takes an action. One of `act`, `move`, `hurry`, `defend` or `cast`. */
      forbids?: ('act' | 'move' | 'hurry' | 'defend' | 'cast')[];
      /** @description The trait that it is for, if it asks for one. */
      trait?: string;
      /** @description The traits that it is for, if it asks for several. */
      traits?: string[];
      /** @description The rounds that must end for it to wear off. At the latest, it ends when its bearer’s fight does, or when its bearer leaves. */
      rounds?: number;
      /** @description In place of `rounds`: how long it lasts. Both rounds and rests count. */
      minutes?: number;
      /** @description Whether it ends with the first action that it changes. */
      untilUsed?: boolean;
      /** @description Whether it ends when its bearer is stunned or wounded. */
      untilHurt?: boolean;
    };
    PointsInput: {
      /** @description Character points. */
      character?: number;
      /** @description Fate points, which some games call epic points. */
      fate?: number;
      /** @description Evil points. */
      evil?: number;
      /** @description Luck. */
      luck?: number;
      /** @description Magic. */
      magic?: number;
      /** @description Hero points, which a sheet shows under `other`. */
      hero?: number;
      /** @description The kinds that house rules add, by name. */
      other?: {
        [key: string]: unknown;
      };
    };
    ConditionInput: {
      /** @description `stunned`, `prone`, `held`, `unconscious` and `stable` have effects. Any other is a reminder. */
      name: string;
      /** @description Leave it out for one that lasts until it is ended. */
      roundsLeft?: number | null;
    };
    HealthInput: {
      /** @description The wound level. */
      wound?: string;
      /** @description The hit points or Body Points left. */
      hitPoints?: number;
      /** @description Replaces all conditions. */
      conditions?: components['schemas']['ConditionInput'][];
      /** @description The death rolls survived so far. */
      deathRolls?: number;
      /** @description The minutes that count toward its next roll to recover or to survive. */
      rested?: number;
    };
    CharacterInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /**
       * @description A player character by default; without an owner, a template’s own kind. One of `pc` or `npc`.
       * @enum {string}
       */
      kind?: 'pc' | 'npc';
      /** @description The member who plays it: an id, a name or an external id. A player’s characters are their own. */
      owner?: string | null;
      /** @description Your app’s own id for it, such as a chat server’s or user’s. One that a player chose gives way to a name that the game master gave. */
      externalId?: string | null;
      /** @description Shows the sheet to every member. */
      open?: boolean;
      /** @description Waives the limits of creation. An attribute that is left out stands at the game’s minimum. For the game master. */
      freeform?: boolean;
      /** @description Lost to evil. For the game master. */
      fallen?: boolean;
      /** @description Where the game has species, one of them. */
      species?: string | null;
      /** @description Such as `magic`. */
      vocation?: string | null;
      /** @description Skills rise and fall with an attribute that changes. */
      attributes?: components['schemas']['AttributeInput'][];
      /** @description The attributes that can never be raised again. For the game master. */
      capped?: string[];
      /** @description All its skills. */
      skills?: components['schemas']['SkillInput'][];
      /** @description All its specializations. */
      specializations?: components['schemas']['SpecializationInput'][];
      /** @description Those that differ from the game’s starting numbers. */
      stats?: components['schemas']['StatsInput'];
      /** @description Its size, where a human is 0. For the game master. */
      scale?: number;
      /** @description In place of `scale`: one of the game’s `sizes`, such as `horse`. For the game master. */
      size?: string;
      /** @description In place of the computed Strength Damage. For the game master. */
      strengthDamage?: string | null;
      /** @description All its gear. */
      gear?: components['schemas']['GearInput'][];
      /** @description The weapon in hand: by default the first, and null for none. */
      inHand?: string | null;
      /** @description All its advantages, disadvantages, special abilities and perks, from the game’s list: 100 at most. */
      options?: (string | components['schemas']['OptionInput'])[];
      /** @description A species brings its own options at their price, unless this is false. If they break the budget, and the request has none of `options`, `powers`, `creation` and this field, the species is kept as a mere name and `remarks` says so. */
      speciesOptions?: boolean;
      /** @description All the powers that it knows, from the game’s list: 200 at most. */
      powers?: (string | components['schemas']['KnownPowerInput'])[];
      /** @description All the effects that it bears. For the game master. */
      effects?: components['schemas']['EffectInput'][];
      /** @description In place of the starting points. For the game master. */
      points?: components['schemas']['PointsInput'];
      /** @description For the game master. */
      health?: components['schemas']['HealthInput'];
      /** @description The least margin of each wound level, such as `{"dead": 24}`. For the game master. */
      woundThresholds?: {
        [key: string]: unknown;
      } | null;
      /** @description Fewer wound levels, for a minor character that drops out of a fight sooner. */
      woundLevels?: number | null;
      /** @description A rating that the game master writes here is the Funds that it rolls. What a player writes is only text. */
      funds?: string | null;
      /** @description Its cash. For the game master. It is a number of the game’s smallest coin. */
      cash?: number;
      /** @description As written, with no effect or price. Those that the rules apply go in `options`. */
      advantages?: string[];
      /** @description As written, with no effect or price. Those that the rules apply go in `options`. */
      disadvantages?: string[];
      /** @description As written, with no effect or price. Those that the rules apply go in `options`. */
      specialAbilities?: string[];
      /** @description Personality traits, as written. */
      personality?: string[];
      /** @description Anything else. */
      notes?: string;
      /** @description What it is called. */
      name: string;
      /** @description A ready-made character of the game, which the other fields then revise. */
      template?: string;
      /**
       * @description The budget that it is held to: dice by default, or one pool of points. One of `dice` or `points`.
       * @enum {string}
       */
      creation?: 'dice' | 'points';
      /** @description A small JSON object of your app’s own, which is not in the log. It is replaced whole; null or `{}` clears it. */
      metadata?: {
        [key: string]: unknown;
      } | null;
    };
    Attribute: {
      /** @description Its name in the campaign’s rules. */
      name: string;
      /** @description Such as `3D+1`. */
      rating: string;
    };
    Skill: {
      /** @description Its name. */
      name: string;
      /** @description The attribute that it rests on. */
      attribute: string;
      /** @description The total. */
      rating: string;
    };
    Specialization: {
      /** @description Its name. */
      name: string;
      /** @description The attribute that it rests on. */
      attribute: string;
      /** @description The total. */
      rating: string;
      /** @description The skill that it narrows. */
      skill: string;
    };
    /** @description The plain numbers that the game has, before gear. */
    Stats: {
      /** @description Hit points or Body Points when unhurt. */
      hitPoints?: number;
      /** @description The most luck. */
      luck?: number;
      /** @description The most magic. */
      magic?: number;
      /** @description Move. */
      move?: number;
      /** @description The number that an attack must reach. */
      defense?: number;
    };
    /** @description A number that an attack must reach, which follows the sheet. */
    StaticDefense: {
      /** @description Its id in the ruleset. */
      id: string;
      /** @description Its name. */
      name: string;
      /** @description The number, before range and cover. */
      value: number;
    };
    /** @description What the rules work out from the rest of the sheet. */
    Derived: {
      /** @description What a weapon written with a leading `+` adds to. */
      strengthDamage: string;
      /** @description All the armor that counts. */
      armor: string;
      /** @description Move under that armor. */
      move: number;
      /** @description Its size, with what options and effects make of it. */
      scale: number;
      /** @description The Funds that it rolls, in a game that has them. They follow from the sheet, until the game master writes a rating in `funds` or they are raised as the trait `Funds`. */
      funds?: string;
      /** @description Its Dodge, in a game where that is a number. */
      dodge?: number;
      /** @description Its Block, in a game where that is a number. */
      block?: number;
      /** @description Its Parry with the weapon in hand, in a game where that is a number. */
      parry?: number;
      /** @description Its Soak with armor, in a game where resistance is not rolled. */
      soak?: number;
      /** @description Every static defense, in a game that has any, with those of house rules. */
      defenses?: components['schemas']['StaticDefense'][];
    };
    Gear: {
      /** @description A name on the game’s list brings its numbers, and any field given here replaces the list’s. */
      name: string;
      /** @description Only what is equipped protects, helps or can be drawn. True by default. */
      equipped?: boolean;
      /** @description Thrown or dropped in a fight, and not yet picked up. */
      dropped?: boolean;
      /** @description How many there are; 1 by default. Throwing an explosive uses one up. */
      quantity?: number;
      /** @description Anything else about it. */
      notes?: string;
      /** @description Makes it a weapon. With a leading `+`, strength is added. */
      damage?: string;
      /** @description The skill or specialization that wields it. One that is named after the weapon counts too. */
      skill?: string;
      /** @description The attribute that wields it, for someone without that skill. */
      attribute?: string;
      /** @description How far it reaches. */
      range?: components['schemas']['Ranges'];
      /** @description Whether it strikes hand to hand. By default, if it has no range. */
      melee?: boolean;
      /** @description Whether it is made for throwing. */
      thrown?: boolean;
      /** @description The actions it takes to load before each shot. */
      loading?: number;
      /** @description Whether it enters a fight loaded. */
      loaded?: boolean;
      /** @description The shots it holds. They are counted under the house rule `countAmmo`. */
      ammo?: number;
      /** @description The shots that one attack takes, for an automatic weapon. */
      burst?: number;
      /** @description Whether an attack may set it to `stun`. */
      stunSetting?: boolean;
      /** @description Makes it an explosive: where each zone ends. It is thrown, unless `thrown` is false. */
      blast?: number[];
      /** @description In place of `range`, for something thrown. */
      strengthRange?: components['schemas']['StrengthRanges'];
      /** @description The attack options that it always brings, such as `entangle`. */
      options?: string[];
      /** @description Whether it stuns rather than wounds. */
      stun?: boolean;
      /** @description Whether armor resists it with its `energyArmor`. */
      energy?: boolean;
      /** @description Whether it is part of the body, like teeth or claws. */
      natural?: boolean;
      /** @description The scale that it attacks at, if not its wielder’s. */
      scale?: number;
      /** @description Makes it armor: dice, or a number in a game where armor is flat. Equipped armor adds up, or counts by layers in a game that has them. */
      armor?: string;
      /** @description Its armor against energy weapons, where that differs. */
      energyArmor?: string;
      /** @description How far it lowers the magic maximum while equipped. */
      magic?: number;
      /** @description What it adds to rolls while equipped. */
      bonuses?: components['schemas']['GearBonus'][];
      /** @description What else it changes while equipped. */
      modifiers?: components['schemas']['EffectModifier'][];
      /** @description Its price in cash, in the game’s smallest coin. */
      cost?: number;
      /** @description Tells apart two items of one name on this sheet. */
      id: string;
      /** @description The difficulty of the Funds roll that buys it. */
      price?: number;
    };
    /** @description An advantage, a disadvantage, a special ability or a perk that a character has. */
    Option: {
      /** @description Its name. */
      name: string;
      /** @description The id of its kind, such as `advantage`. */
      kind: string;
      /** @description Its rank. */
      rank: number;
      /** @description Such as whom or what it is about. */
      detail?: string;
      /** @description The traits that were chosen for it. */
      traits: string[];
      /** @description Its uses so far in this adventure, if it has had any. */
      used?: number;
      /** @description Its uses left in this adventure; null if they are not counted. Each rank brings its own. */
      usesLeft: number | null;
      /** @description When it applies, if it is switched on by name. */
      when?: string;
      /** @description Whether some of it is left to the game master. */
      judged: boolean;
      /** @description The natural weapon that it gives. An attack takes its `name`. */
      weapon?: components['schemas']['Gear'];
    };
    /** @description A power that a character knows. */
    KnownPower: {
      /** @description Send it as `power`. */
      name: string;
      /** @description The trait that it is cast with, unless the game lacks that. */
      skill?: string;
      /** @description The number to reach; null where each request gives it. */
      difficulty: number | null;
    };
    /** @description An effect that a character bears. One with no end of its own lasts until it is ended. */
    Effect: {
      /** @description Tells it from the others on this sheet. It starts with the index of the log entry that gave it. */
      id: string;
      /** @description The reason that rolls give. */
      name: string;
      /** @description How many times each modifier counts. */
      rank: number;
      /** @description What it rules out. One of `act`, `move`, `hurry`, `defend` or `cast`. */
      forbids: ('act' | 'move' | 'hurry' | 'defend' | 'cast')[];
      /** @description The rounds that must end for it to wear off. */
      roundsLeft: number | null;
      /** @description The time that it has left, if that is not counted in rounds. */
      minutesLeft: number | null;
      /** @description The id of the character at the start of whose next turn it ends. */
      untilTurnOf: string | null;
      /** @description Whether it ends with the first action that it changes. */
      untilUsed: boolean;
      /** @description Whether it ends when its caster, or else its bearer, is stunned or wounded. */
      untilHurt: boolean;
      /** @description The id of the character who cast it. */
      by: string | null;
      /** @description The numbers that it changes. */
      modifiers: components['schemas']['EffectModifier'][];
    };
    /** @description A kind that the game lacks is 0. */
    Points: {
      /** @description Character points. */
      character: number;
      /** @description Fate points, which some games call epic points. */
      fate: number;
      /** @description Evil points. */
      evil: number;
      /** @description Luck. */
      luck: number;
      /** @description Magic. */
      magic: number;
      /** @description The kinds that house rules add, if there are any. */
      other?: {
        [key: string]: unknown;
      };
    };
    /** @description Null where there is no maximum. */
    MaxPoints: {
      /** @description The most luck. */
      luck: number | null;
      /** @description The most magic, less what equipped magic items take. */
      magic: number | null;
    };
    Condition: {
      /** @description Such as `stunned` or `prone`. `out` marks a minor character past its last wound level. */
      name: string;
      /** @description The rounds that must end for it to wear off; null if it lasts. */
      roundsLeft: number | null;
    };
    Health: {
      /** @description The wound level. */
      wound: string;
      /** @description What wounds and stuns take off a roll, such as `2D`. */
      penalty: string;
      /** @description What else ails it. */
      conditions: components['schemas']['Condition'][];
      /** @description False while it is unconscious, dying, dead, out of the fight, or under an effect that forbids it. */
      canAct: boolean;
      /** @description The hit points or Body Points left; null where wounds are only levels. */
      hitPoints: number | null;
      /** @description Those it has when unhurt. */
      maxHitPoints: number | null;
      /** @description The death rolls survived since a mortal wound, or the rounds that it has lasted. */
      deathRolls: number;
      /** @description The minutes that count toward its next roll to recover or to survive, if any do. A change of wound level starts them afresh. */
      rested?: number;
    };
    /** @description What is picked up and thrown. With the faces, it decides everything else. */
    Pool: {
      /** @description The wild die included, the bought dice not. */
      dice: number;
      /** @description The sides of each die. */
      sides: number;
      /**
       * @description What a 1 on the wild die’s first throw does. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /**
       * @description How the faces are read. One of `sum` or `successes`.
       * @enum {string}
       */
      scoring: 'sum' | 'successes';
      /** @description The dice bought with points. */
      bought: number;
      /** @description Whether a bought die is thrown again on its top face. */
      boughtExplode: boolean;
      /** @description The lowest face that is a success, where a house rule moves it from 3. */
      successFrom?: number;
    };
    /** @description One throw of one die. */
    Die: {
      /** @description Its sides. */
      sides: number;
      /** @description What it showed. */
      face: number;
      /**
       * @description A further throw keeps its die’s role. One of `wild`, `confirmation`, `plain` or `bought`.
       * @enum {string}
       */
      role: 'wild' | 'confirmation' | 'plain' | 'bought';
      /** @description What it adds to the total: 0 if it was removed. */
      value: number;
      /** @description Present if it repeats a face of the roll that this one amends. */
      carried?: boolean;
    };
    /** @description A bonus or a penalty. */
    Modifier: {
      /** @description Such as `+1D` or `-2`. */
      value: string;
      /** @description Why it applies. */
      reason: string;
    };
    /** @description What a roll with a wild 1 would total if the 1 were read the other way. */
    OtherReading: {
      /**
       * @description The other reading. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /** @description The total under it. */
      total: number;
    };
    /** @description What a contest or a blow comes to, now that one of its rolls is amended. */
    AmendedOutcome: {
      /** @description The winner’s lead, or the damage less the resistance. */
      margin: number;
      /**
       * @description Who wins a contest. One of `first`, `second` or `tie`.
       * @enum {string|null}
       */
      winner: 'first' | 'second' | 'tie' | null;
      /** @description The wound level of the blow alone. */
      severity: string | null;
      /** @description The wound level after the blow. */
      wound: string | null;
      /** @description Only in a game with hit points or Body Points. */
      hitPointsLost: number | null;
      /** @description Those left, if the request said how many there were. */
      hitPoints: number | null;
    };
    /** @description What anyone needs to work the dice out again. */
    RollProof: {
      /** @description The index of its entry in the log. */
      index: number;
      /** @description The hash of the server seed, published before the roll. Null if no seed was used. */
      commitment: string | null;
      /** @description Null if none was used, or while the roll is hidden. */
      serverSeed: string | null;
      /** @description Empty if the sender gave none; null while the roll is hidden. */
      clientSeed: string | null;
      /** @description The commitment for the sender’s next roll. */
      nextCommitment: string | null;
      /** @description Present if the request chose a seed in place of the server’s. */
      seed?: string;
    };
    /** @description A roll. While it is `hidden` from the viewer, whatever they did not send themselves is null. */
    Roll: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description Its id. */
      id: string;
      /** @description The game it was rolled under. */
      ruleset: string | null;
      /** @description What it is for, such as `roll`, `check` or `damage`. */
      purpose: string | null;
      /** @description What was rolled, after modifiers. It can be sent back as `dice`, so it may be `2d6+3` where `text` has `2D+3`. */
      code: string | null;
      /**
       * @description Where its dice came from. Real dice are `entered`. One of `committed`, `seed` or `entered`.
       * @enum {string|null}
       */
      source: 'committed' | 'seed' | 'entered' | null;
      /**
       * Format: date-time
       * @description When it was made.
       */
      at: string;
      /** @description The id of its sender; null for a roll without a key. */
      member: string | null;
      /** @description The id of the character whose sheet it came from. */
      character: string | null;
      /** @description The attribute or skill that was rolled. */
      trait: string | null;
      /** @description The id of the encounter it was made in. */
      encounter: string | null;
      /** @description The sender’s own words for it. */
      label: string | null;
      /**
       * @description Who may see it, until the game master reveals it. One of `public`, `private` or `blind`.
       * @enum {string}
       */
      visibility: 'public' | 'private' | 'blind';
      /** @description Whether its result is kept from this viewer. */
      hidden: boolean;
      /** @description Whether its command was undone. The dice stay in the log. */
      undone: boolean;
      /** @description The id of the roll that it replaces. */
      amends: string | null;
      /** @description The id of the roll that replaces it. */
      amendedBy: string | null;
      /** @description What was thrown. */
      pool: components['schemas']['Pool'] | null;
      /** @description Every throw, in draw order. A die that a wild 1 removes has the `value` 0, and a bought die is never removed. In an amendment, dice that stay on the table are `carried`. */
      dice: components['schemas']['Die'][] | null;
      /** @description Pips and flat modifiers. */
      bonus: number | null;
      /** @description Every bonus and penalty. */
      modifiers: components['schemas']['Modifier'][];
      /** @description The points spent on it by kind, over all its amendments. */
      points: {
        [key: string]: unknown;
      };
      /** @description The values of the dice plus the bonus, and never below 0. */
      total: number | null;
      /** @description A flag for the game master, not a failure. */
      complication: boolean | null;
      /** @description After a wild 1: the total if the 1 had counted, or if it had cancelled where it did count. */
      otherReading: components['schemas']['OtherReading'] | null;
      /** @description The number to reach, if it was a check. */
      difficulty: number | null;
      /** @description Whether the check succeeded. */
      success: boolean | null;
      /** @description The total less the difficulty. */
      margin: number | null;
      /** @description What the game calls a success by that margin, such as `solid`. */
      degree: string | null;
      /** @description Where it amends a side of a contest or of a blow: the result against the other side’s latest form. Null if that form is hidden from the sender. */
      outcome: components['schemas']['AmendedOutcome'] | null;
      /** @description Remarks on how the request was read. */
      notes: string[];
      /** @description Its seeds and its place in the log. */
      proof: components['schemas']['RollProof'];
    };
    /** @description A character as a request left it. */
    ChangedCharacter: {
      /** @description One line for a chat window: how the character is, or in the answer to a change, what was done. */
      text: string;
      /** @description A line that is safe to show to the whole table. It tells how the character is only if the sheet is `open`. */
      publicText: string;
      /** @description Its id. */
      id: string;
      /** @description Its name. */
      name: string;
      /**
       * @description A player character, or any other. One of `pc` or `npc`.
       * @enum {string}
       */
      kind: 'pc' | 'npc';
      /** @description The id of the member who plays it. */
      owner: string | null;
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId: string | null;
      /** @description Whether every member may read the sheet. */
      open: boolean;
      /** @description Whether the limits of creation were waived. */
      freeform: boolean;
      /** @description Whether it is lost to evil. */
      fallen: boolean;
      /** @description Its species. */
      species: string | null;
      /** @description Its vocation. */
      vocation: string | null;
      /** @description An extranormal one without dice is left out. */
      attributes: components['schemas']['Attribute'][];
      /** @description The attributes that can never be raised again. */
      capped: string[];
      /** @description Those with dice of their own. */
      skills: components['schemas']['Skill'][];
      /** @description Its specializations. */
      specializations: components['schemas']['Specialization'][];
      /** @description Its plain numbers. */
      stats: components['schemas']['Stats'];
      /** @description Its size, where a human is 0. */
      scale: number;
      /** @description What follows from the rest. */
      derived: components['schemas']['Derived'];
      /** @description What it carries. */
      gear: components['schemas']['Gear'][];
      /** @description The `id` of the weapon in hand. */
      inHand: string | null;
      /** @description Its advantages, disadvantages, special abilities and perks. */
      options: components['schemas']['Option'][];
      /** @description The powers that it knows. */
      powers: components['schemas']['KnownPower'][];
      /** @description The effects that it bears, oldest first. */
      effects: components['schemas']['Effect'][];
      /** @description What it has to spend. */
      points: components['schemas']['Points'];
      /** @description The most that it can hold. */
      maxPoints: components['schemas']['MaxPoints'];
      /** @description How it is. */
      health: components['schemas']['Health'];
      /** @description Its own least margin for each wound level. */
      woundThresholds: {
        [key: string]: unknown;
      } | null;
      /** @description The wound levels of a minor character. */
      woundLevels: number | null;
      /** @description As written, or else as the rules work it out. `derived.funds` is what is rolled. */
      funds: string | null;
      /** @description Its cash, in the game’s smallest coin. */
      cash: number;
      /** @description As written. */
      advantages: string[];
      /** @description As written. */
      disadvantages: string[];
      /** @description As written. */
      specialAbilities: string[];
      /** @description As written. */
      personality: string[];
      /** @description Anything else. */
      notes: string;
      /** @description Goes up with each change. `If-Match` takes it. */
      version: number;
      /** @description The log entry that last changed it. */
      logIndex: number;
      /** @description A small JSON object of your app’s own, which is not in the log. REST has it only in the answers of this thing’s own routes, and only if it is set. */
      metadata?: {
        [key: string]: unknown;
      };
      /** @description Remarks, such as dice left unspent. */
      remarks: string[];
      /** @description The roll for Body Points, if one was made. */
      roll: components['schemas']['Roll'] | null;
    };
    CharacterDraftInput: {
      /** @description What it is called. */
      name: string;
      /** @description A ready-made character of the game, which the other fields then revise. */
      template?: string;
      /**
       * @description The budget that it is held to: dice by default, or one pool of points. One of `dice` or `points`.
       * @enum {string}
       */
      creation?: 'dice' | 'points';
      /**
       * @description A player character by default; without an owner, a template’s own kind. One of `pc` or `npc`.
       * @enum {string}
       */
      kind?: 'pc' | 'npc';
      /** @description The member who plays it: an id, a name or an external id. A player’s characters are their own. */
      owner?: string | null;
      /** @description Your app’s own id for it, such as a chat server’s or user’s. One that a player chose gives way to a name that the game master gave. */
      externalId?: string | null;
      /** @description Shows the sheet to every member. */
      open?: boolean;
      /** @description Waives the limits of creation. An attribute that is left out stands at the game’s minimum. For the game master. */
      freeform?: boolean;
      /** @description Lost to evil. For the game master. */
      fallen?: boolean;
      /** @description Where the game has species, one of them. */
      species?: string | null;
      /** @description Such as `magic`. */
      vocation?: string | null;
      /** @description Skills rise and fall with an attribute that changes. */
      attributes?: components['schemas']['AttributeInput'][];
      /** @description The attributes that can never be raised again. For the game master. */
      capped?: string[];
      /** @description All its skills. */
      skills?: components['schemas']['SkillInput'][];
      /** @description All its specializations. */
      specializations?: components['schemas']['SpecializationInput'][];
      /** @description Those that differ from the game’s starting numbers. */
      stats?: components['schemas']['StatsInput'];
      /** @description Its size, where a human is 0. For the game master. */
      scale?: number;
      /** @description In place of `scale`: one of the game’s `sizes`, such as `horse`. For the game master. */
      size?: string;
      /** @description In place of the computed Strength Damage. For the game master. */
      strengthDamage?: string | null;
      /** @description All its gear. */
      gear?: components['schemas']['GearInput'][];
      /** @description The weapon in hand: by default the first, and null for none. */
      inHand?: string | null;
      /** @description All its advantages, disadvantages, special abilities and perks, from the game’s list: 100 at most. */
      options?: (string | components['schemas']['OptionInput'])[];
      /** @description A species brings its own options at their price, unless this is false. If they break the budget, and the request has none of `options`, `powers`, `creation` and this field, the species is kept as a mere name and `remarks` says so. */
      speciesOptions?: boolean;
      /** @description All the powers that it knows, from the game’s list: 200 at most. */
      powers?: (string | components['schemas']['KnownPowerInput'])[];
      /** @description All the effects that it bears. For the game master. */
      effects?: components['schemas']['EffectInput'][];
      /** @description In place of the starting points. For the game master. */
      points?: components['schemas']['PointsInput'];
      /** @description For the game master. */
      health?: components['schemas']['HealthInput'];
      /** @description The least margin of each wound level, such as `{"dead": 24}`. For the game master. */
      woundThresholds?: {
        [key: string]: unknown;
      } | null;
      /** @description Fewer wound levels, for a minor character that drops out of a fight sooner. */
      woundLevels?: number | null;
      /** @description A rating that the game master writes here is the Funds that it rolls. What a player writes is only text. */
      funds?: string | null;
      /** @description Its cash. For the game master. It is a number of the game’s smallest coin. */
      cash?: number;
      /** @description As written, with no effect or price. Those that the rules apply go in `options`. */
      advantages?: string[];
      /** @description As written, with no effect or price. Those that the rules apply go in `options`. */
      disadvantages?: string[];
      /** @description As written, with no effect or price. Those that the rules apply go in `options`. */
      specialAbilities?: string[];
      /** @description Personality traits, as written. */
      personality?: string[];
      /** @description Anything else. */
      notes?: string;
      /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
      ruleset?: string;
    };
    BrokenLimit: {
      /** @description A JSON pointer to the field. */
      pointer: string;
      /** @description What is wrong, with its numbers. */
      detail: string;
    };
    /** @description An amount of dice for each budget. Attributes are null where they are handed out, not bought. */
    CreationDice: {
      /** @description For attributes. */
      attributes: string | null;
      /** @description For skills, specializations included. */
      skills: string;
    };
    /** @description The pool of creation points. */
    CreationPoints: {
      /** @description What there is to spend, with what disadvantages give. */
      budget: number;
      /** @description What is spent. */
      spent: number;
      /** @description What is left; below 0 when overspent. */
      remaining: number;
    };
    CharacterReview: {
      /** @description Whether it could be created as it is. */
      valid: boolean;
      /** @description Every broken limit. */
      errors: components['schemas']['BrokenLimit'][];
      /** @description Remarks that do not stand in the way. */
      notes: string[];
      /** @description What there is to spend. */
      budget: components['schemas']['CreationDice'];
      /** @description What is spent. */
      spent: components['schemas']['CreationDice'];
      /** @description What is left, with a minus sign when overspent. */
      remaining: components['schemas']['CreationDice'];
      /** @description With `creation: "points"`, the pool that counts in place of the dice. */
      points: components['schemas']['CreationPoints'] | null;
      /** @description What would follow from the sheet. */
      derived: components['schemas']['Derived'];
      /** @description The verdict in one line. */
      text: string;
      /** @description The verdict without its numbers. */
      publicText: string;
    };
    /** @description A ready-made character. The ruleset document has its numbers. */
    Template: {
      /** @description Send it as `template`. */
      id: string;
      /** @description Its name. */
      name: string;
      /** @description Who it is. */
      description: string | null;
      /**
       * @description Whose budgets it is built to. One of `pc` or `npc`.
       * @enum {string}
       */
      kind: 'pc' | 'npc';
    };
    TemplatePage: {
      /** @description This page. */
      items: components['schemas']['Template'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    Character: {
      /** @description One line for a chat window: how the character is, or in the answer to a change, what was done. */
      text: string;
      /** @description A line that is safe to show to the whole table. It tells how the character is only if the sheet is `open`. */
      publicText: string;
      /** @description Its id. */
      id: string;
      /** @description Its name. */
      name: string;
      /**
       * @description A player character, or any other. One of `pc` or `npc`.
       * @enum {string}
       */
      kind: 'pc' | 'npc';
      /** @description The id of the member who plays it. */
      owner: string | null;
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId: string | null;
      /** @description Whether every member may read the sheet. */
      open: boolean;
      /** @description Whether the limits of creation were waived. */
      freeform: boolean;
      /** @description Whether it is lost to evil. */
      fallen: boolean;
      /** @description Its species. */
      species: string | null;
      /** @description Its vocation. */
      vocation: string | null;
      /** @description An extranormal one without dice is left out. */
      attributes: components['schemas']['Attribute'][];
      /** @description The attributes that can never be raised again. */
      capped: string[];
      /** @description Those with dice of their own. */
      skills: components['schemas']['Skill'][];
      /** @description Its specializations. */
      specializations: components['schemas']['Specialization'][];
      /** @description Its plain numbers. */
      stats: components['schemas']['Stats'];
      /** @description Its size, where a human is 0. */
      scale: number;
      /** @description What follows from the rest. */
      derived: components['schemas']['Derived'];
      /** @description What it carries. */
      gear: components['schemas']['Gear'][];
      /** @description The `id` of the weapon in hand. */
      inHand: string | null;
      /** @description Its advantages, disadvantages, special abilities and perks. */
      options: components['schemas']['Option'][];
      /** @description The powers that it knows. */
      powers: components['schemas']['KnownPower'][];
      /** @description The effects that it bears, oldest first. */
      effects: components['schemas']['Effect'][];
      /** @description What it has to spend. */
      points: components['schemas']['Points'];
      /** @description The most that it can hold. */
      maxPoints: components['schemas']['MaxPoints'];
      /** @description How it is. */
      health: components['schemas']['Health'];
      /** @description Its own least margin for each wound level. */
      woundThresholds: {
        [key: string]: unknown;
      } | null;
      /** @description The wound levels of a minor character. */
      woundLevels: number | null;
      /** @description As written, or else as the rules work it out. `derived.funds` is what is rolled. */
      funds: string | null;
      /** @description Its cash, in the game’s smallest coin. */
      cash: number;
      /** @description As written. */
      advantages: string[];
      /** @description As written. */
      disadvantages: string[];
      /** @description As written. */
      specialAbilities: string[];
      /** @description As written. */
      personality: string[];
      /** @description Anything else. */
      notes: string;
      /** @description Goes up with each change. `If-Match` takes it. */
      version: number;
      /** @description The log entry that last changed it. */
      logIndex: number;
      /** @description A small JSON object of your app’s own, which is not in the log. REST has it only in the answers of this thing’s own routes, and only if it is set. */
      metadata?: {
        [key: string]: unknown;
      };
    };
    CharacterPage: {
      /** @description This page. */
      items: components['schemas']['Character'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    /** @description Attributes, stats, points and health change one by one. Any other list replaces the old one. */
    CharacterChangesInput: {
      /** @description What it is called. */
      name?: string;
      /**
       * @description A player character by default; without an owner, a template’s own kind. One of `pc` or `npc`.
       * @enum {string}
       */
      kind?: 'pc' | 'npc';
      /** @description The member who plays it: an id, a name or an external id. A player’s characters are their own. */
      owner?: string | null;
      /** @description Your app’s own id for it, such as a chat server’s or user’s. One that a player chose gives way to a name that the game master gave. */
      externalId?: string | null;
      /** @description Shows the sheet to every member. */
      open?: boolean;
      /** @description Waives the limits of creation. An attribute that is left out stands at the game’s minimum. For the game master. */
      freeform?: boolean;
      /** @description Lost to evil. For the game master. */
      fallen?: boolean;
      /** @description Where the game has species, one of them. */
      species?: string | null;
      /** @description Such as `magic`. */
      vocation?: string | null;
      /** @description Skills rise and fall with an attribute that changes. */
      attributes?: components['schemas']['AttributeInput'][];
      /** @description The attributes that can never be raised again. For the game master. */
      capped?: string[];
      /** @description All its skills. */
      skills?: components['schemas']['SkillInput'][];
      /** @description All its specializations. */
      specializations?: components['schemas']['SpecializationInput'][];
      /** @description Those that differ from the game’s starting numbers. */
      stats?: components['schemas']['StatsInput'];
      /** @description Its size, where a human is 0. For the game master. */
      scale?: number;
      /** @description In place of `scale`: one of the game’s `sizes`, such as `horse`. For the game master. */
      size?: string;
      /** @description In place of the computed Strength Damage. For the game master. */
      strengthDamage?: string | null;
      /** @description All its gear. */
      gear?: components['schemas']['GearInput'][];
      /** @description The weapon in hand: by default the first, and null for none. */
      inHand?: string | null;
      /** @description All its advantages, disadvantages, special abilities and perks, from the game’s list: 100 at most. */
      options?: (string | components['schemas']['OptionInput'])[];
      /** @description A species brings its own options at their price, unless this is false. If they break the budget, and the request has none of `options`, `powers`, `creation` and this field, the species is kept as a mere name and `remarks` says so. */
      speciesOptions?: boolean;
      /** @description All the powers that it knows, from the game’s list: 200 at most. */
      powers?: (string | components['schemas']['KnownPowerInput'])[];
      /** @description All the effects that it bears. For the game master. */
      effects?: components['schemas']['EffectInput'][];
      /** @description In place of the starting points. For the game master. */
      points?: components['schemas']['PointsInput'];
      /** @description For the game master. */
      health?: components['schemas']['HealthInput'];
      /** @description The least margin of each wound level, such as `{"dead": 24}`. For the game master. */
      woundThresholds?: {
        [key: string]: unknown;
      } | null;
      /** @description Fewer wound levels, for a minor character that drops out of a fight sooner. */
      woundLevels?: number | null;
      /** @description A rating that the game master writes here is the Funds that it rolls. What a player writes is only text. */
      funds?: string | null;
      /** @description Its cash. For the game master. It is a number of the game’s smallest coin. */
      cash?: number;
      /** @description As written, with no effect or price. Those that the rules apply go in `options`. */
      advantages?: string[];
      /** @description As written, with no effect or price. Those that the rules apply go in `options`. */
      disadvantages?: string[];
      /** @description As written, with no effect or price. Those that the rules apply go in `options`. */
      specialAbilities?: string[];
      /** @description Personality traits, as written. */
      personality?: string[];
      /** @description Anything else. */
      notes?: string;
      /** @description Joins the gear that is there. */
      addGear?: components['schemas']['GearInput'][];
      /** @description Items to take off the sheet. */
      removeGear?: string[];
      /** @description Gives its options their uses for a new adventure. */
      renew?: boolean;
      /** @description A small JSON object of your app’s own, which is not in the log. It is replaced whole; null or `{}` clears it. */
      metadata?: {
        [key: string]: unknown;
      } | null;
    };
    ModifierInput: {
      /** @description Dice, such as `+1D`, or a flat number, such as `-2`. */
      value: string;
      /** @description Why it applies. */
      reason?: string;
    };
    ResistingInput: {
      /** @description Someone whose sheet the sender may read. */
      character: string;
      /** @description Gives the difficulty: twice its dice, and its pips. A situation of interaction, such as `hostile`, needs none: it brings a difficulty of its own, usually 10, which options such as Iron Will raise. */
      trait?: string;
    };
    /** @description A roll that is made first. Half its margin, rounded up and at least 1, is added to the main roll, or taken off on a failure. */
    HelperInput: {
      /** @description Who helps. By default the roller, with a related skill, which `actions` then reduces too. */
      character?: string;
      /** @description What the helper rolls. */
      trait: string;
      /** @description Places a skill that the game does not list, or tells two of one name apart. */
      attribute?: string;
      /** @description That of the main roll by default. */
      difficulty?: number | string;
    };
    CharacterCheckInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
      purpose?: string;
      /**
       * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /** @description Bonuses and penalties. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description All the actions of this round. Each after the first takes a die off. */
      actions?: number;
      /** @description Points spent on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description An attribute, a skill, or a specialization such as `firearms: pistols`. */
      trait: string;
      /** @description Places a skill that the game does not list, or tells two of one name apart. */
      attribute?: string;
      /** @description The attribute that the skill’s own dice are added to, in place of its usual one. */
      basedOn?: string;
      /** @description A number, or a name on the ladder. Without one it is a plain roll. */
      difficulty?: number | string;
      /** @description Someone who resists without rolling. */
      against?: components['schemas']['ResistingInput'];
      /** @description Any of the ruleset’s `situations`, such as `rushing-half`. Two of one `group` do not mix. */
      situations?: string[];
      /** @description Helpers and related skills. Their real dice have the purpose `help`. */
      helpers?: components['schemas']['HelperInput'][];
      /** @description Spends luck to succeed without rolling. */
      luck?: boolean;
      /** @description Spends the magic that a spell costs, whether or not it works. */
      spell?: boolean;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Real dice in draw order: the wild die and its further throws, the plain dice, the bought dice. A wrong count is refused. */
      faces?: number[];
      /**
       * @description Who sees it: every member (the default), you and the game master, or only the game master. One of `public`, `private` or `blind`.
       * @enum {string}
       */
      visibility?: 'public' | 'private' | 'blind';
    };
    /** @description A roll from a sheet. The outcome is null while it is hidden, and without a difficulty. */
    CharacterCheck: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description Null when luck bought the success. */
      roll: components['schemas']['Roll'] | null;
      /** @description The number to reach. */
      difficulty: number | null;
      /** @description Whether it succeeded. */
      success: boolean | null;
      /** @description The total less the difficulty. */
      margin: number | null;
      /** @description What the game calls a success by that margin, such as `solid`. */
      degree: string | null;
      /** @description The rolls of helpers and related skills. */
      help: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
      /** @description Whether the result is kept from this viewer. */
      hidden: boolean;
      /** @description The sheet afterwards. */
      character: components['schemas']['Character'];
    };
    /** @description Either `dice` to roll, or a `total` that is already known. */
    AmountInput: {
      /** @description Real dice in draw order: the wild die and its further throws, the plain dice, the bought dice. A wrong count is refused. */
      faces?: number[];
      /** @description What this roll is for, in place of the request’s `label`. */
      label?: string;
      /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
      purpose?: string;
      /**
       * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /** @description Bonuses and penalties. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description All the actions of this round. Each after the first takes a die off. */
      actions?: number;
      /** @description Points spent on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /**
       * @description Dice as people type them, such as `4D+2`, `4D+2 dodge` or `2d10+3`.
       * @example 4D+2
       */
      dice?: string;
      /** @description Used as it is. */
      total?: number;
    };
    CharacterDamageInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description The blow. */
      damage?: components['schemas']['AmountInput'];
      /** @description In place of `damage`: one of the game’s `hazards`, such as `fall` or `acid`. */
      hazard?: string;
      /** @description For a hazard such as a fall: how far. */
      distance?: number;
      /** @description With `false`, armor is no help. By default it is, unless the hazard says otherwise. */
      armor?: boolean;
      /** @description In place of the sheet’s toughness and armor. For the game master. */
      resistance?: components['schemas']['AmountInput'];
      /** @description Whether it comes from a stun weapon. */
      stun?: boolean;
      /** @description Whether armor resists it with its energy value. */
      energy?: boolean;
      /** @description Points spent on one more die each for the resistance roll. */
      characterPoints?: number;
      /** @description Spends the point that doubles the toughness in the resistance roll. */
      fatePoint?: boolean;
      /** @description Spends luck to soften the hit, if it is hard enough to need it. */
      luck?: boolean;
      /**
       * @description Who sees it. By default `private`, unless the sheet is open. One of `public`, `private` or `blind`.
       * @enum {string}
       */
      visibility?: 'public' | 'private' | 'blind';
    };
    /** @description What a blow did to a character. Its numbers are null while it is hidden. */
    CharacterDamage: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The sheet afterwards; null for a healer who may not read it. */
      character: components['schemas']['Character'] | null;
      /** @description What was rolled, in order. */
      rolls: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
      /** @description The damage less the resistance. */
      margin: number | null;
      /** @description The wound level of this blow alone. */
      severity: string | null;
      /** @description The wound level afterwards. */
      wound: string;
      /** @description Only with hit points or Body Points. */
      hitPointsLost: number | null;
    };
    /** @description Either a healer rolls, or the game master gives the result as `wound` or `hitPoints`. */
    HealInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
      purpose?: string;
      /**
       * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /** @description Bonuses and penalties. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description All the actions of this round. Each after the first takes a die off. */
      actions?: number;
      /** @description Points spent on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character who gives the treatment; the patient itself by default. */
      healer?: string;
      /** @description In place of the usual healing skill. Only the game master may name a trait that does not heal. */
      trait?: string;
      /** @description In place of the wound’s own, for the game master; or that of casting a healing spell, which is otherwise not rolled. */
      difficulty?: number | string;
      /** @description Spends luck to succeed without rolling. */
      luck?: boolean;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Real dice in draw order: the wild die and its further throws, the plain dice, the bought dice. A wrong count is refused. */
      faces?: number[];
      /** @description The level to heal to, without a roll. */
      wound?: string;
      /** @description The hit points or Body Points to give back, without a roll. */
      hitPoints?: number;
    };
    Healing: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The sheet afterwards; null for a healer who may not read it. */
      character: components['schemas']['Character'] | null;
      /** @description What was rolled, in order. */
      rolls: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
      /** @description Whether the treatment worked. */
      success: boolean;
    };
    /** @description How long the rest was. The units add up. */
    RestInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Weeks. */
      weeks?: number;
      /** @description Days. */
      days?: number;
      /** @description Hours. */
      hours?: number;
      /** @description Minutes. */
      minutes?: number;
      /** @description How it is spent: one of the ruleset’s `healing.activities`, such as `rest` or `active`. By default recovery is rolled unchanged. */
      activity?: string;
      /**
       * @description In place of the units, in a game that has such rests. One of `short` or `long`.
       * @enum {string}
       */
      length?: 'short' | 'long';
    };
    /** @description What a request did to a character. */
    CharacterDeed: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The sheet afterwards; null for a healer who may not read it. */
      character: components['schemas']['Character'] | null;
      /** @description What was rolled, in order. */
      rolls: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
    };
    SpendInput: {
      /** @description What to spend. */
      points: components['schemas']['PointsInput'];
      /** @description What it buys, such as a change to the story. */
      reason?: string;
    };
    EquipInput: {
      /** @description The name or the id of an item on the sheet. */
      gear: string;
      /** @description False puts it away. True by default. */
      equipped?: boolean;
      /** @description An equipped weapon goes into the hand, unless this is false. */
      inHand?: boolean;
    };
    /** @description A built-in game. */
    RulesetSummary: {
      /** @description What requests call it. */
      id: string;
      /** @description What people call it. */
      name: string;
      /** @description The game in a sentence. */
      description: string;
    };
    RulesetSummaryPage: {
      /** @description This page. */
      items: components['schemas']['RulesetSummary'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    /** @description The whole document of a game. Its JSON Schema has the bounds of each field. */
    Ruleset: {
      /** @description The built-in game that this is, or that its house rules patch. It cannot be changed. */
      id: string;
      /** @description What the game is called. */
      name: string;
      /** @description The game in a sentence. */
      description: string;
      /** @description How dice are thrown and read. */
      dice: {
        [key: string]: unknown;
      };
      /** @description What attributes and skills are measured in. Three pips always make a die. */
      ratings: {
        [key: string]: unknown;
      };
      /** @description The kinds of point that characters hold, by id. Each effect but `none` belongs to one kind at most. */
      points: {
        [key: string]: unknown;
      };
      /** @description The price of doing several things in a round. */
      extraActions: {
        [key: string]: unknown;
      };
      /** @description The purposes of the rolls that neither extra actions nor wounds reduce. */
      penaltyFree: string[];
      /** @description The named difficulties, by id. */
      ladder: {
        [key: string]: unknown;
      };
      /** @description What equal numbers mean. */
      ties: {
        [key: string]: unknown;
      };
      /** @description How damage becomes wounds. */
      injury: {
        [key: string]: unknown;
      };
      /** @description The attributes that every character has. */
      attributes: {
        [key: string]: unknown;
      };
      /** @description The listed skills. A sheet may add others under any attribute. */
      skills: {
        [key: string]: unknown;
      };
      /** @description Species, with their bounds. */
      species: {
        [key: string]: unknown;
      };
      /** @description Sizes that a sheet may name in place of a scale. */
      sizes?: {
        [key: string]: unknown;
      };
      /** @description The plain numbers that a character has, and what each starts at. */
      stats: {
        [key: string]: unknown;
      };
      /** @description Which trait serves which purpose. */
      purposes: {
        [key: string]: unknown;
      };
      /** @description Gear that can be asked for by name. */
      gear: {
        [key: string]: unknown;
      };
      /** @description How weapons and armor work. */
      equipment: {
        [key: string]: unknown;
      };
      /** @description The budgets and bounds of a new character. */
      creation: {
        [key: string]: unknown;
      };
      /** @description How traits are raised. Nobody advances during a fight. */
      advancement: {
        [key: string]: unknown;
      };
      /** @description Medicine, rest and the roll against death. */
      healing: {
        [key: string]: unknown;
      };
      /** @description Characters that are ready to play. */
      templates: {
        [key: string]: unknown;
      };
      /** @description The rules of a fight. */
      combat: {
        [key: string]: unknown;
      };
      /** @description Effects that can be given by name. */
      effects?: {
        [key: string]: unknown;
      };
      /** @description Harm that needs no roll to hit, by id. */
      hazards?: {
        [key: string]: unknown;
      };
      /** @description Breaking things. */
      objects?: {
        [key: string]: unknown;
      };
      /** @description The campaign’s own words for the labels of a stat block. The English ones are still read. The labels of an item’s details (`damage`, `range`, `ammo` and `armorValue`) are only read, and never written. */
      labels?: {
        [key: string]: unknown;
      };
      /** @description How each kind of option is priced: advantages, disadvantages, special abilities, perks. */
      optionKinds?: {
        [key: string]: unknown;
      };
      /** @description The options that characters may have. */
      options?: {
        [key: string]: unknown;
      };
      /** @description The ways of casting, such as magic or miracles. */
      traditions?: {
        [key: string]: unknown;
      };
      /** @description The powers that characters may know. */
      powers?: {
        [key: string]: unknown;
      };
      /** @description Circumstances that a check may name, by id. */
      situations?: {
        [key: string]: unknown;
      };
      /** @description The names of a success, by its margin. */
      degrees?: {
        [key: string]: unknown;
      };
      /** @description A helper’s margin is divided by this, and rounded up; 2 by default. */
      helpDivisor?: number;
      /** @description Funds and cash. */
      money?: {
        [key: string]: unknown;
      };
      /** @description Vehicles, mounts and chases. A game without this has none. */
      vehicles?: {
        [key: string]: unknown;
      };
    };
    HouseRulesInput: {
      /** @description The built-in game to patch; by default the campaign’s, or `classic` without a key. */
      ruleset?: string;
      /** @description A JSON merge patch on its document. */
      houseRules: {
        [key: string]: unknown;
      };
    };
    ImportInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /**
       * @description Stat blocks, a roster as CSV, TSV or a Markdown table, or the text of a Foundry file or of an export.
       *
       *     - A name is a phrase that runs into the attributes, or else `Name:` or a heading, or else a short line above them, or else `Occupation:`. A tagline and fields may come between. A heading over several characters is not a name.
       *     - A written Scale already counts the character’s Size, which shows in `derived.scale`. A written Move already counts abilities such as Hypermovement, unless it is the game’s usual Move.
       *     - A non-player character has no points that its text leaves out.
       *     - A power that the ruleset lacks goes to the notes. So does a `Static:` line that differs from the scores that the rules work out.
       *     - A roster’s header must be among the first 50 rows of a CSV file. Without a Name or Character column, the names are in the first column of words that means nothing else. Empty rows and repeated headers are ignored. A Markdown page may hold several rosters, and stat blocks too.
       */
      text?: string;
      /**
       * @description An actor of OpenD6 Space for Foundry VTT, or a list of them, in the `system` form or the older `data` form.
       *
       *     - A rating is `base + mod`, in pips. A skill or a specialization is added to its attribute, unless it is an advanced skill.
       *     - Wounds follow the system’s default tables. An NPC or a creature has no stunned level, so its 1 is wounded and its 5 is dead.
       *     - A weapon adds strength if it is muscle-powered, or is a melee weapon with `damage.str`. Its subtype may be in English, Spanish, French or Russian.
       *     - An explosive keeps its zones, and has the dice of the first. Each further zone takes half, so other dice are only noted.
       *     - A weapon’s damage modifier joins its damage. Its attack and difficulty modifiers apply if no other weapon uses the same skill, and are otherwise noted.
       *     - An active effect becomes a modifier if it adds a number to a trait, an attack, a defense, initiative, damage, resistance, Move or scale. An item’s effect stays with the item. Formulas, other modes and effects that are off are noted.
       *     - Armor, stun settings, wear, prices, Body Points, points, Move, scale, funds, credits (as `cash`), species and the names of advantages carry over too.
       */
      foundry?:
        | {
            [key: string]: unknown;
          }
        | unknown[]
        | string
        | number
        | boolean;
      /** @description What an export in the format `json` gave. */
      json?: {
        [key: string]: unknown;
      };
      /** @description Only show what would be made. The answer is then 200, and its ids name nothing. A dry run rolls no Body Points, and does not check that the campaign has room. */
      dryRun?: boolean;
      /**
       * @description What all of them are. By default what the source says, or else `npc`. One of `pc` or `npc`.
       * @enum {string}
       */
      kind?: 'pc' | 'npc';
      /** @description The member who plays them, by id, external id or name. */
      owner?: string;
      /** @description Whether every member may read their sheets. */
      open?: boolean;
    };
    /** @description Something that was guessed, kept as a note or left out. */
    ImportWarning: {
      /**
       * @description What was found, and what was done about it.
       *
       *     - `scanned-rating`: A rating such as `30` or `3D+l` looks like a scanning error, and was read as the `suggestion`.
       *     - `unreadable-value`: The game has no such rating or number, so it was kept in the notes.
       *     - `below-attribute`: A skill is lower than its attribute, and was kept as written.
       *     - `missing-attribute`: An attribute has no rating, so it stands at the least that the game allows.
       *     - `unknown-skill`: A skill is misspelled or not in the ruleset, and was added under the attribute before it.
       *     - `repeated`: A trait or a field is given twice and its first value stands, or an `externalId` is in use, or two share a name and both were made.
       *     - `unread-text`: Some words were not understood, and were kept in the notes or as the text of an ability.
       *     - `skipped`: Some prose, a row, or something that the other import reads was left out.
       *     - `missing-name`: No name comes before the attributes, so the character is called `Unnamed`.
       *     - `shortened`: A text was cut to the length that its field holds.
       *     - `guessed`: Something was read as the `detail` says, such as `lifting` for `lift`, or a rank that does not match its effect.
       *     - `more-warnings`: There are more than 1,000 warnings, and the rest are only counted.
       *
       *      One of `scanned-rating`, `unreadable-value`, `below-attribute`, `missing-attribute`, `unknown-skill`, `repeated`, `unread-text`, `skipped`, `missing-name`, `shortened`, `guessed` or `more-warnings`.
       * @enum {string}
       */
      code:
        | 'scanned-rating'
        | 'unreadable-value'
        | 'below-attribute'
        | 'missing-attribute'
        | 'unknown-skill'
        | 'repeated'
        | 'unread-text'
        | 'skipped'
        | 'missing-name'
        | 'shortened'
        | 'guessed'
        | 'more-warnings';
      /** @description Its line in the text, from 1; null for a JSON document. */
      line: number | null;
      /** @description The name of the character that it is about. */
      character: string | null;
      /** @description What was found, and what was done with it. */
      detail: string;
      /** @description The rating that was probably meant. */
      suggestion: string | null;
    };
    Import: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description Whether nothing was stored. */
      dryRun: boolean;
      /** @description In the order of the source. */
      characters: components['schemas']['Character'][];
      /** @description In the order of their lines. */
      warnings: components['schemas']['ImportWarning'][];
      /** @description Body Points, where the campaign counts them and the source gave none. */
      rolls: components['schemas']['Roll'][];
    };
    DescriptionInput: {
      /** @description What it is called. */
      name: string;
      /** @description A ready-made character of the game, which the other fields then revise. */
      template?: string;
      /**
       * @description The budget that it is held to: dice by default, or one pool of points. One of `dice` or `points`.
       * @enum {string}
       */
      creation?: 'dice' | 'points';
      /**
       * @description A player character by default; without an owner, a template’s own kind. One of `pc` or `npc`.
       * @enum {string}
       */
      kind?: 'pc' | 'npc';
      /** @description The member who plays it: an id, a name or an external id. A player’s characters are their own. */
      owner?: string | null;
      /** @description Your app’s own id for it, such as a chat server’s or user’s. One that a player chose gives way to a name that the game master gave. */
      externalId?: string | null;
      /** @description Shows the sheet to every member. */
      open?: boolean;
      /** @description Waives the limits of creation. An attribute that is left out stands at the game’s minimum. For the game master. */
      freeform?: boolean;
      /** @description Lost to evil. For the game master. */
      fallen?: boolean;
      /** @description Where the game has species, one of them. */
      species?: string | null;
      /** @description Such as `magic`. */
      vocation?: string | null;
      /** @description Skills rise and fall with an attribute that changes. */
      attributes?: components['schemas']['AttributeInput'][];
      /** @description The attributes that can never be raised again. For the game master. */
      capped?: string[];
      /** @description All its skills. */
      skills?: components['schemas']['SkillInput'][];
      /** @description All its specializations. */
      specializations?: components['schemas']['SpecializationInput'][];
      /** @description Those that differ from the game’s starting numbers. */
      stats?: components['schemas']['StatsInput'];
      /** @description Its size, where a human is 0. For the game master. */
      scale?: number;
      /** @description In place of `scale`: one of the game’s `sizes`, such as `horse`. For the game master. */
      size?: string;
      /** @description In place of the computed Strength Damage. For the game master. */
      strengthDamage?: string | null;
      /** @description All its gear. */
      gear?: components['schemas']['GearInput'][];
      /** @description The weapon in hand: by default the first, and null for none. */
      inHand?: string | null;
      /** @description All its advantages, disadvantages, special abilities and perks, from the game’s list: 100 at most. */
      options?: (string | components['schemas']['OptionInput'])[];
      /** @description A species brings its own options at their price, unless this is false. If they break the budget, and the request has none of `options`, `powers`, `creation` and this field, the species is kept as a mere name and `remarks` says so. */
      speciesOptions?: boolean;
      /** @description All the powers that it knows, from the game’s list: 200 at most. */
      powers?: (string | components['schemas']['KnownPowerInput'])[];
      /** @description All the effects that it bears. For the game master. */
      effects?: components['schemas']['EffectInput'][];
      /** @description In place of the starting points. For the game master. */
      points?: components['schemas']['PointsInput'];
      /** @description For the game master. */
      health?: components['schemas']['HealthInput'];
      /** @description The least margin of each wound level, such as `{"dead": 24}`. For the game master. */
      woundThresholds?: {
        [key: string]: unknown;
      } | null;
      /** @description Fewer wound levels, for a minor character that drops out of a fight sooner. */
      woundLevels?: number | null;
      /** @description A rating that the game master writes here is the Funds that it rolls. What a player writes is only text. */
      funds?: string | null;
      /** @description Its cash. For the game master. It is a number of the game’s smallest coin. */
      cash?: number;
      /** @description As written, with no effect or price. Those that the rules apply go in `options`. */
      advantages?: string[];
      /** @description As written, with no effect or price. Those that the rules apply go in `options`. */
      disadvantages?: string[];
      /** @description As written, with no effect or price. Those that the rules apply go in `options`. */
      specialAbilities?: string[];
      /** @description Personality traits, as written. */
      personality?: string[];
      /** @description Anything else. */
      notes?: string;
    };
    /** @description An export in the format `json`. An import takes it as `json`. */
    CharacterFile: {
      /** @description `wild-die-characters/1`. */
      format: string;
      /** @description The game that it comes from. */
      ruleset: string;
      /** @description The id behind each trait’s name, for a campaign that calls the trait something else. */
      traitIds: {
        [key: string]: string;
      };
      /** @description The characters. */
      characters: components['schemas']['DescriptionInput'][];
    };
    CrewInput: {
      /** @description A character, or a vehicle that is carried. It joins too, unless it is in the encounter already. */
      character: string;
      /**
       * @description By default `passenger`. One of `pilot`, `gunner`, `shields` or `passenger`.
       * @enum {string}
       */
      station?: 'pilot' | 'gunner' | 'shields' | 'passenger';
    };
    EntrantInput: {
      /** @description A character’s id, name or external id. */
      character?: string;
      /** @description The character that it rides, which joins too. */
      mount?: string;
      /** @description In place of `character`: a vehicle’s id, name or external id. */
      vehicle?: string;
      /** @description Who is aboard the vehicle. Each copy of it gets copies of them. */
      crew?: components['schemas']['CrewInput'][];
      /** @description The animals that draw the vehicle. */
      team?: string[];
      /** @description The speed that the vehicle comes in at; `stopped` by default. */
      speed?: string;
      /** @description Any name. By default `party` for a player character, and otherwise `enemies`. */
      side?: string;
      /** @description With 2 or more, that many numbered copies of a non-player character join in its place. Each is a character of its own, and starts unhurt. */
      count?: number;
      /** @description Makes a numbered copy even where `count` is 1. */
      copy?: boolean;
      /** @description Gives its copies one initiative, which later such copies share. */
      together?: boolean;
      /** @description Hides its dice from the players. */
      secret?: boolean;
      /** @description Keeps the players from learning that it exists, until it meets someone who is seen. It is not for a character that has a player. */
      unseen?: boolean;
      /**
       * @description Whether its choices pause the fight, or are all declined. By default as the encounter says, or else `ask` for a player’s character. One of `ask` or `never`.
       * @enum {string}
       */
      prompts?: 'ask' | 'never';
      /** @description What goes on each of its rolls of initiative in this fight. */
      initiativeModifiers?: components['schemas']['ModifierInput'][];
    };
    NewEncounterInput: {
      /** @description What to call it. */
      name?: string;
      /** @description Keeps it from everyone but the game master until it starts. */
      draft?: boolean;
      /** @description Pauses the fight at a wild 1, for the game master to rule on. That covers attacks, dodges, damage, resistance and checks, but not initiative, contests or the dice of `harm`. */
      askWildOnes?: boolean;
      /** @description A small JSON object of your app’s own, which is not in the log. It is replaced whole; null or `{}` clears it. */
      metadata?: {
        [key: string]: unknown;
      } | null;
      /**
       * @description For every combatant that has no `prompts` of its own. One of `ask` or `never`.
       * @enum {string}
       */
      prompts?: 'ask' | 'never';
      /** @description Who is in it. More may join later. */
      combatants?: components['schemas']['EntrantInput'][];
    };
    /** @description An effect without its modifiers, which are on the sheet. */
    BriefEffect: {
      /** @description Tells it from the others on this sheet. It starts with the index of the log entry that gave it. */
      id: string;
      /** @description The reason that rolls give. */
      name: string;
      /** @description How many times each modifier counts. */
      rank: number;
      /** @description What it rules out. One of `act`, `move`, `hurry`, `defend` or `cast`. */
      forbids: ('act' | 'move' | 'hurry' | 'defend' | 'cast')[];
      /** @description The rounds that must end for it to wear off. */
      roundsLeft: number | null;
      /** @description The time that it has left, if that is not counted in rounds. */
      minutesLeft: number | null;
      /** @description The id of the character at the start of whose next turn it ends. */
      untilTurnOf: string | null;
      /** @description Whether it ends with the first action that it changes. */
      untilUsed: boolean;
      /** @description Whether it ends when its caster, or else its bearer, is stunned or wounded. */
      untilHurt: boolean;
      /** @description The id of the character who cast it. */
      by: string | null;
    };
    CrewMember: {
      /** @description Its id. */
      combatant: string;
      /**
       * @description Its place. One of `pilot`, `gunner`, `shields`, `passenger`, `rider` or `draft`.
       * @enum {string}
       */
      station: 'pilot' | 'gunner' | 'shields' | 'passenger' | 'rider' | 'draft';
    };
    /** @description How a vehicle stands in a fight. It takes no turns: its crew act for it on their own. */
    VehicleInFight: {
      /** @description The id of its speed. */
      speed: string;
      /** @description Those aboard, and its team. */
      crew: components['schemas']['CrewMember'][];
      /** @description How its shields are split. Null unless you may read its sheet, or play one of its crew. */
      arcs: {
        [key: string]: unknown;
      } | null;
    };
    /** @description Where a combatant is, if not on its own feet. */
    Seat: {
      /** @description The combatant that is its vehicle or its mount. */
      carrier: string;
      /**
       * @description Its place there. A `draft` animal is in harness. One of `pilot`, `gunner`, `shields`, `passenger`, `rider` or `draft`.
       * @enum {string}
       */
      station: 'pilot' | 'gunner' | 'shields' | 'passenger' | 'rider' | 'draft';
    };
    Chase: {
      /** @description The combatant that it pursues. */
      quarry: string;
      /**
       * @description How far behind it is. At `point-blank` it has caught up. One of `point-blank`, `short`, `medium` or `long`.
       * @enum {string}
       */
      range: 'point-blank' | 'short' | 'medium' | 'long';
    };
    Combatant: {
      /** @description Its id, which is also its character’s or its vehicle’s. */
      id: string;
      /** @description Its character’s id. For a vehicle, that of the vehicle. */
      character: string;
      /** @description Its name. */
      name: string;
      /** @description Its side. */
      side: string;
      /** @description The member who plays it; null for the game master’s own. */
      member: string | null;
      /** @description Whether its dice are hidden from the players. */
      secret: boolean;
      /** @description Whether the players do not know of it. Only the game master is shown such a one. */
      unseen: boolean;
      /**
       * @description Whether its choices pause the fight. One of `ask` or `never`.
       * @enum {string}
       */
      prompts: 'ask' | 'never';
      /** @description Its health now. Hit points are null on a sheet that you may not read, and all of it once the character is deleted. */
      health: components['schemas']['Health'] | null;
      /** @description The effects that it bears. Null on a sheet that you may not read. */
      effects: components['schemas']['BriefEffect'][] | null;
      /** @description Its initiative, if that was rolled and is no secret. */
      initiative: number | null;
      /** @description Whether it has had its turn this round, or is having it. */
      hadTurn: boolean;
      /** @description The actions declared for its latest turn. */
      actions: number;
      /** @description How many of them are left. */
      actionsLeft: number;
      /** @description The defenses that it has made out of turn since then. */
      reactions: number;
      /** @description The ground that it has covered in that turn. */
      moved: number;
      /** @description The name of the weapon in its hand. */
      weapon: string | null;
      /** @description The shots left in that weapon, where they are counted and you may read the sheet. */
      shotsLeft: number | null;
      /** @description Whether massive damage lets it only defend or move. */
      reeling: boolean;
      /** @description The defenses that it keeps up. */
      defenses: string[];
      /** @description What its held action waits for. */
      delayed: string | null;
      /** @description The combatant that holds it. */
      heldBy: string | null;
      /** @description Null for a character. */
      vehicle: components['schemas']['VehicleInFight'] | null;
      /** @description Null on its own feet. */
      aboard: components['schemas']['Seat'] | null;
      /** @description False for a vehicle that is out of control, and for a mount that does not obey. */
      inControl: boolean;
      /** @description The chase in which it is the pursuer. */
      chase: components['schemas']['Chase'] | null;
    };
    /** @description A command that can be sent as it is. */
    Available: {
      /** @description Send it as `move` to `do`. It has at most 24 characters, and is good for this version of the encounter. */
      id: string;
      /** @description The last part of its route. */
      command: string;
      /** @description Its body. */
      body: {
        [key: string]: unknown;
      };
      /** @description The actions that it takes. */
      actions: number;
      /** @description What it does, as a button would put it. */
      text: string;
    };
    Encounter: {
      /** @description One line for a chat window: whose turn it is, who is asked what, and who is hurt. */
      text: string;
      /** @description That line as a spectator gets it, which is safe to show to the whole table. */
      publicText: string;
      /** @description Its id. */
      id: string;
      /** @description Its name. */
      name: string;
      /**
       * @description How far along it is. One of `preparing`, `running` or `ended`.
       * @enum {string}
       */
      status: 'preparing' | 'running' | 'ended';
      /** @description Whether it is the game master’s alone until it starts. */
      draft: boolean;
      /** @description Whether each wild 1 pauses the fight for a ruling. */
      askWildOnes: boolean;
      /** @description The round, from 1; 0 before the start. */
      round: number;
      /** @description The game time that the rounds before this one took. */
      elapsedSeconds: number;
      /** @description The combatant who is to act. Null also while that is someone you do not know of. */
      active: string | null;
      /** @description The combatant whose turn a held action has cut into. */
      interrupted: string | null;
      /** @description The combatants by initiative or by seat. */
      order: string[];
      /** @description In the order of joining. */
      combatants: components['schemas']['Combatant'][];
      /** @description The sides that have someone able to act. */
      sidesStanding: string[];
      /** @description The decision awaited, if any. */
      pending: components['schemas']['Pending'] | null;
      /** @description What you may do now. Attack options are listed only against the first three foes. */
      available: components['schemas']['Available'][];
      /** @description Goes up with each change. */
      version: number;
      /** @description The entry that last changed it. */
      logIndex: number;
      /** @description A small JSON object of your app’s own, which is not in the log. REST has it only in the answers of this thing’s own routes, and only if it is set. */
      metadata?: {
        [key: string]: unknown;
      };
    };
    EncounterPage: {
      /** @description This page. */
      items: components['schemas']['Encounter'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    EncounterChangesInput: {
      /** @description What to call it. */
      name?: string;
      /** @description Keeps it from everyone but the game master until it starts. */
      draft?: boolean;
      /** @description Pauses the fight at a wild 1, for the game master to rule on. That covers attacks, dodges, damage, resistance and checks, but not initiative, contests or the dice of `harm`. */
      askWildOnes?: boolean;
      /** @description A small JSON object of your app’s own, which is not in the log. It is replaced whole; null or `{}` clears it. */
      metadata?: {
        [key: string]: unknown;
      } | null;
    };
    StartInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Replaces initiative, gives the seating around a table, or in a free order says who begins. */
      order?: string[];
      /** @description Who is caught off guard: a side, a combatant, a list of them, or `true` for the party. */
      surprised?:
        | {
            [key: string]: unknown;
          }
        | unknown[]
        | string
        | number
        | boolean;
    };
    CommandResult: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The encounter afterwards. */
      encounter: components['schemas']['Encounter'];
      /**
       * @description What happened, in order. Each has a `type`. A number is null where it is secret, or where luck stood in for the roll.
       * @example [
       *       {
       *         "type": "round-started",
       *         "round": 2
       *       }
       *     ]
       */
      events: {
        [key: string]: unknown;
      }[];
      /** @description The dice, in draw order. Empty while `hidden`. Besides those of an attack, a roll’s `purpose` may be `initiative`, `movement`, `check`, `spell`, `medicine`, `healing`, `shove`, `grapple`, `escape`, `struggle` (the other party to those three), `grip`, `rally`, `command`, `toughness` or `survival`. Vehicles and mounts add `piloting`, `shields`, `deflection` (the shields’ own dice), `salvo`, `location`, `landing`, `chase`, `riding`, `will`, `saddle` and `rounds`. */
      rolls: components['schemas']['Roll'][];
      /** @description Whether a secret combatant had a part in it, so that you get only a summary. */
      hidden: boolean;
      /** @description The fields that the command had no use for, and what became of real dice that were not used. */
      notes: string[];
    };
    DeclareInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description An id or a name. By default, the active combatant. */
      combatant?: string;
      /** @description All the actions of this turn. Each after the first takes a die off every one. */
      actions: number;
    };
    /** @description In a blast, one with neither `zone` nor `distance` stands at the centre. */
    TargetInput: {
      /** @description An id or a name. */
      combatant: string;
      /** @description The zone of the blast that it stands in. */
      zone?: number;
      /** @description In place of `zone`: how far it stands from the blast. */
      distance?: number;
      /** @description Cover or poor light, as a percentage below 100. It counts as the game’s highest step that it reaches. */
      cover?: number;
    };
    AttackInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description An id or a name. By default, the active combatant. */
      attacker?: string;
      /** @description From the attacker’s gear, or `unarmed`. By default, the one in hand. A gunner or a pilot may name a mounted one, and has the first that is ready by default. */
      weapon?: string;
      /**
       * @description By default `melee` for a hand weapon, and otherwise `short`. One of `melee`, `point-blank`, `short`, `medium` or `long`.
       * @enum {string}
       */
      range?: 'melee' | 'point-blank' | 'short' | 'medium' | 'long';
      /** @description In place of `range`: how far away the target is. Beyond the weapon’s reach it is refused. */
      distance?: number;
      /** @description Cover or poor light, as a percentage below 100. It counts as the game’s highest step that it reaches. */
      cover?: number;
      /** @description The quarter of a ship that is hit: `fore`, `aft`, `port` or `starboard`. By default the fore, or as a chase has it. */
      arc?: string;
      /** @description The quarter in which the target lies from a mounted weapon, which must be able to fire there. */
      bearing?: string;
      /** @description How many of a mounted weapon’s guns fire as one, in a game that links them. */
      guns?: number;
      /** @description The target’s defense, from whoever commands it: `dodge`, `parry`, `block`, `full-dodge`, `full-block`, `spell` or `none`. One that already stands is not rolled again. */
      defense?: string;
      /** @description Of a spell defense: what the caster must roll, and what comes off the damage. */
      difficulty?: number | string;
      /** @description What to roll, in place of the weapon’s usual skill. A player may name only a specialization, or a free-form skill under the same attribute. */
      trait?: string;
      /** @description Throws a weapon that could be shot, or throws one from close by. A hand weapon at range is thrown anyway. */
      thrown?: boolean;
      /** @description Takes the whole turn, for an easier hit and more damage. */
      allOut?: boolean;
      /** @description Where to hit, such as `head` or `leg`. */
      calledShot?: string;
      /** @description From the game’s `combat.attackOptions`, such as `trip` or `full-auto`. Two of one `group` do not mix. */
      options?: string[];
      /** @description Sets a weapon with `stunSetting` to stun. A change of setting takes one more action. */
      stun?: boolean;
      /** @description Bonuses and penalties to the damage. */
      damageModifiers?: components['schemas']['ModifierInput'][];
      /** @description From whoever commands the target: spends its fate point on the resistance, if it is hit. */
      resistanceFatePoint?: boolean;
      /** @description Spends luck to succeed without rolling. */
      luck?: boolean;
      /**
       * @description An id or a name.
       * @example Bandit
       */
      target?: string;
      /** @description In place of `target`: those in a blast, or in a spray of fire. */
      targets?: components['schemas']['TargetInput'][];
      /** @description Who casts the spell defense, if not the target. From whoever commands the caster. */
      caster?: string;
    };
    TraitDiceInput: {
      /** @description An attribute, a skill or a specialization. */
      trait: string;
      /** @description Such as `2D`. */
      dice: string;
    };
    LentOptionInput: {
      /** @description One of the game’s options. */
      name: string;
      /** @description 1 by default. */
      rank?: number;
      /** @description The traits that it is for, if it asks for several. */
      traits?: string[];
    };
    /** @description A power as its caster describes it. It needs at least one effect, and their prices add up. */
    PowerDescriptionInput: {
      /** @description What the chat line calls it. */
      name?: string;
      /** @description Which prices it, in a game where several traditions can. */
      tradition?: string;
      /** @description The skill that casts it. By default, the one that suits its effect. */
      skill?: string;
      /** @description An effect: the damage of an attack. */
      damage?: string;
      /** @description Whether that damage stuns rather than wounds. */
      stun?: boolean;
      /** @description An effect: dice of armor. */
      protection?: string;
      /** @description An effect: treats a wound as this much medicine would. */
      heals?: string;
      /** @description An effect: lends a skill at this rating. */
      borrow?: components['schemas']['TraitDiceInput'];
      /** @description An effect: adds dice to a trait. */
      bonus?: components['schemas']['TraitDiceInput'];
      /** @description An effect: lends a special ability. */
      ability?: components['schemas']['LentOptionInput'];
      /** @description The price of any other effect, which the game master sets and judges. */
      other?: number;
      /** @description Whether it goes unnoticed. */
      imperceptible?: boolean;
      /** @description One of the tradition’s sizes. By default, the cheapest that holds its targets. */
      size?: string;
      /** @description A distance, or one of the tradition’s ranges, such as `touch`. */
      range?: number | string;
      /** @description The rounds that it lasts. */
      rounds?: number;
      /** @description In place of `rounds`: how long it lasts. Both rounds and rests count. */
      minutes?: number;
      /** @description Rounds of concentration, each of which takes 1 off the difficulty. */
      concentration?: number;
      /** @description What comes off the difficulty, at the price of the caster’s resistance. */
      feedback?: number;
    };
    /** @description Points, options and modifiers go on the first roll. */
    CastInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description The name of a known power, or a description to be priced, as `designPower` takes one. */
      power: string | components['schemas']['PowerDescriptionInput'];
      /** @description An id or a name. By default the caster, unless the power is hostile. */
      target?: string;
      /** @description For a power that takes several. */
      targets?: string[];
      /** @description For a power with an area: how far each target, in order, stands from its centre. */
      offsets?: number[];
      /** @description The trait that it is for, if it asks for one. */
      trait?: string;
      /** @description The traits that it is for, if it asks for several. */
      traits?: string[];
      /** @description For a power that has none. Only the game master may replace a power’s own. */
      difficulty?: number | string;
      /** @description Those of its tradition that change the difficulty. */
      circumstances?: string[];
      /**
       * @description What the bonus from a good roll goes to; by default, the effect. One of `effect`, `duration` or `range`.
       * @enum {string}
       */
      bonusTo?: 'effect' | 'duration' | 'range';
      /** @description For a power that dispels: the id or the name of the effect to end. */
      effect?: string;
      /**
       * @description The range of a power that is aimed. One of `melee`, `point-blank`, `short`, `medium` or `long`.
       * @enum {string}
       */
      range?: 'melee' | 'point-blank' | 'short' | 'medium' | 'long';
      /** @description In place of `range`: how far away the target is. */
      distance?: number;
      /** @description Cover or poor light against the aim, as a percentage. */
      cover?: number;
      /** @description The targets’ defense against the aim, from whoever commands them, such as `dodge` or `none`. */
      defense?: string;
      /** @description Spends luck to succeed without rolling. */
      luck?: boolean;
      /** @description An id or a name. By default, the active combatant. */
      combatant?: string;
    };
    DefendInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description An id or a name. By default, the active combatant. */
      combatant?: string;
      /** @description `dodge`, `parry`, `block`, `full-dodge`, `full-block` or `spell`, as the game has them. */
      defense: string;
      /** @description Whom a spell protects. By default, its caster. */
      target?: string;
      /** @description Of a spell defense: what the caster must roll, and what comes off the damage. */
      difficulty?: number | string;
      /** @description What a spell is cast with, in place of the usual skill. */
      trait?: string;
    };
    MoveInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description An id or a name. By default, the active combatant. */
      combatant?: string;
      /** @description `walk`, `hustle`, `run` or `sprint`, as the game has them. By default, the slowest that will do. */
      pace?: string;
      /** @description How far. By default, as far as the pace goes. */
      distance?: number;
      /** @description The difficulty of the ground. */
      terrain?: number | string;
      /** @description Spends luck to succeed without rolling. */
      luck?: boolean;
    };
    DriveInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description An id or a name. By default, the active combatant. A vehicle stands for whoever aboard it is active. */
      combatant?: string;
      /** @description `stopped`, `cautious`, `cruising`, `high` or `all-out`. By default, the speed that it has. */
      speed?: string;
      /** @description From the game’s `vehicles.stunts`, such as `fast-90` or `regain-control`. */
      stunt?: string;
      /** @description What the ground adds to the difficulty: a number, or a name such as `rough`. */
      terrain?: number | string;
      /** @description Circumstances from the game’s `vehicles`, such as `off-road`, or `friendly` for a mount. */
      situations?: string[];
      /** @description From half of the speed’s distance to all of it, which is the default. */
      distance?: number;
    };
    RamInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description An id or a name. By default, the active combatant. A vehicle stands for whoever aboard it is active. */
      combatant?: string;
      /** @description `stopped`, `cautious`, `cruising`, `high` or `all-out`. By default, the speed that it has. */
      speed?: string;
      /** @description From the game’s `vehicles.stunts`, such as `fast-90` or `regain-control`. */
      stunt?: string;
      /** @description What the ground adds to the difficulty: a number, or a name such as `rough`. */
      terrain?: number | string;
      /** @description Circumstances from the game’s `vehicles`, such as `off-road`, or `friendly` for a mount. */
      situations?: string[];
      /**
       * @description A vehicle, or someone on foot.
       * @example Bandit
       */
      target: string;
      /** @description How the two meet: `head-on`, `side`, `rear`, `sideswipe` or `yielding`. */
      angle?: string;
    };
    ShieldsInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description An id or a name. By default, the active combatant. A vehicle stands for whoever aboard it is active. */
      combatant?: string;
      /** @description The new split. Leave it out only to restart shields that have dropped. Each quarter takes a rating or a number of pips, as in `{"fore": "1D", "aft": 2}`. */
      arcs?: {
        [key: string]: unknown;
      };
    };
    ChaseInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description An id or a name. By default, the active combatant. A vehicle stands for whoever aboard it is active. */
      combatant?: string;
      /**
       * @description The other side. It may be left out while the combatant is in one chase.
       * @example Bandit
       */
      target?: string;
      /**
       * @description Where a new chase starts; `medium` by default. One of `short`, `medium` or `long`.
       * @enum {string}
       */
      range?: 'short' | 'medium' | 'long';
      /** @description Whether the combatant is the quarry. By default it pursues in a new chase, and keeps its part in an old one. */
      flee?: boolean;
    };
    /** @description With only a `station`, it is a change of station. A vehicle as the `combatant` is flown aboard another. */
    BoardInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description An id or a name. By default, the active combatant. A vehicle stands for whoever aboard it is active. */
      combatant?: string;
      /** @description What to get into. */
      vehicle?: string;
      /**
       * @description By default `passenger`. One of `pilot`, `gunner`, `shields` or `passenger`.
       * @enum {string}
       */
      station?: 'pilot' | 'gunner' | 'shields' | 'passenger';
      /** @description In place of a vehicle: the animal to ride. */
      mount?: string;
      /** @description Circumstances from the game’s `vehicles`, such as `friendly` for a mount. */
      situations?: string[];
    };
    /** @description Points go on the roll of a jump. A carried vehicle as the `combatant` is launched. */
    DisembarkInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description An id or a name. By default, the active combatant. A vehicle stands for whoever aboard it is active. */
      combatant?: string;
    };
    ReloadInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description An id or a name. By default, the active combatant. */
      combatant?: string;
      /** @description By default, the one in hand. */
      weapon?: string;
    };
    ActInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description An id or a name. By default, the active combatant. */
      combatant?: string;
      /**
       * @description By default `skill`. `healing` is the same as `heal`. One of `skill`, `spell`, `heal`, `shove`, `grapple`, `escape`, `aim`, `switch`, `pick-up`, `stand`, `lie-down`, `release`, `rally`, `setting`, `break`, `other` or `healing`.
       * @enum {string}
       */
      action?:
        | 'skill'
        | 'spell'
        | 'heal'
        | 'shove'
        | 'grapple'
        | 'escape'
        | 'aim'
        | 'switch'
        | 'pick-up'
        | 'stand'
        | 'lie-down'
        | 'release'
        | 'rally'
        | 'setting'
        | 'break'
        | 'other'
        | 'healing';
      /** @description What to roll. A spell and healing have a usual one. */
      trait?: string;
      /** @description What the trait rests on, if neither the sheet nor the game lists it. */
      attribute?: string;
      /** @description The number to reach. Without one, a skill or spell is just rolled. */
      difficulty?: number | string;
      /** @description Whom it is done to. */
      target?: string;
      /** @description What to switch to, pick up, set or strike with. */
      weapon?: string;
      /** @description What to `break`: one of the game’s `objects`, such as `steel door`, or a Toughness. */
      object?: string;
      /** @description Spends luck to succeed without rolling. */
      luck?: boolean;
    };
    DelayInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description An id or a name. By default, the active combatant. */
      combatant?: string;
      /** @description What the action waits for, in your own words. */
      trigger: string;
    };
    TriggerInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description An id or a name. By default, the only one of yours that holds an action. */
      combatant?: string;
    };
    /** @description Points and modifiers here go on the defense that is chosen. With `none`, `fatePoint` goes on the resistance. */
    RespondInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description The `id` of the decision. With it, a late answer cannot land on the next question. */
      pending?: string;
      /** @description One of its `options`. Who goes next may also be given by name. */
      choice: string;
      /** @description Of a spell defense: what the caster must roll, and what comes off the damage. */
      difficulty?: number | string;
    };
    EndTurnInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description An id or a name. By default, the active combatant. */
      combatant?: string;
      /** @description Who goes next, where your side may choose. */
      next?: string;
    };
    CombinedAttackInput: {
      /** @description An id or a name. */
      combatant: string;
      /** @description From the attacker’s gear, or `unarmed`. By default, the one in hand. A gunner or a pilot may name a mounted one, and has the first that is ready by default. */
      weapon?: string;
      /**
       * @description By default `melee` for a hand weapon, and otherwise `short`. One of `melee`, `point-blank`, `short`, `medium` or `long`.
       * @enum {string}
       */
      range?: 'melee' | 'point-blank' | 'short' | 'medium' | 'long';
      /** @description In place of `range`: how far away the target is. Beyond the weapon’s reach it is refused. */
      distance?: number;
      /** @description Cover or poor light, as a percentage below 100. It counts as the game’s highest step that it reaches. */
      cover?: number;
      /** @description Sets a weapon with `stunSetting` to stun. A change of setting takes one more action. */
      stun?: boolean;
      /** @description From the game’s `combat.attackOptions`, such as `trip` or `full-auto`. Two of one `group` do not mix. */
      options?: string[];
    };
    /** @description Points and modifiers go on the leader’s roll. */
    CombineInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description The leader. By default, the active combatant. */
      combatant?: string;
      /**
       * @description An id or a name.
       * @example Bandit
       */
      target: string;
      /** @description Two or more who have not yet had their turn. The leader may be one. */
      attackers: components['schemas']['CombinedAttackInput'][];
      /** @description Where to hit, such as `head` or `leg`. */
      calledShot?: string;
      /** @description How exactly they must act, such as `timed`. By default, the easiest. */
      precision?: string;
      /** @description How well they work together, such as `drilled often` or `never`. */
      team?: string;
    };
    FightSpendInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description An id or a name. By default your only combatant, or else the active one. */
      combatant?: string;
      /** @description What is spent, by kind. */
      points: components['schemas']['PointsInput'];
      /**
       * @description `story` by default. `initiative` puts them on its next such roll, and `round` doubles every roll of this round. One of `story`, `initiative` or `round`.
       * @enum {string}
       */
      on?: 'story' | 'initiative' | 'round';
      /** @description What they buy. */
      reason?: string;
    };
    HarmedInput: {
      /** @description An id or a name. */
      combatant: string;
      /** @description The part of the damage that reaches it, rounded up. 1 by default. */
      share?: number;
      /** @description In place of `share`: the zone of a blast. Each takes half as much as the one before. */
      zone?: number;
      /** @description Spends its fate point on the resistance. */
      fatePoint?: boolean;
    };
    /** @description Give `damage` or a `hazard`. It is rolled once, and each target resists. */
    HarmInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Whom it reaches. */
      targets?: components['schemas']['HarmedInput'][];
      /** @description A thing that it reaches: one of the game’s `objects`, such as `steel door`, or a Toughness. */
      object?: string;
      /** @description The damage. */
      damage?: components['schemas']['AmountInput'];
      /** @description In place of `damage`: one of the game’s `hazards`, such as `fall` or `acid`. */
      hazard?: string;
      /** @description For a hazard such as a fall: how far. */
      distance?: number;
      /** @description With `false`, armor is no help. By default it is, unless the hazard says otherwise. */
      armor?: boolean;
      /** @description Whether armor resists it with its energy value. */
      energy?: boolean;
      /** @description Whether it stuns rather than wounds. */
      stun?: boolean;
      /** @description What the chat line calls it. By default, the hazard’s name. */
      source?: string;
      /** @description How often it strikes in all: now, and then at the end of each round. Ending its effect stops it. */
      rounds?: number;
    };
    JoinInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description A character’s id, name or external id. */
      character?: string;
      /** @description The character that it rides, which joins too. */
      mount?: string;
      /** @description In place of `character`: a vehicle’s id, name or external id. */
      vehicle?: string;
      /** @description Who is aboard the vehicle. Each copy of it gets copies of them. */
      crew?: components['schemas']['CrewInput'][];
      /** @description The animals that draw the vehicle. */
      team?: string[];
      /** @description The speed that the vehicle comes in at; `stopped` by default. */
      speed?: string;
      /** @description Any name. By default `party` for a player character, and otherwise `enemies`. */
      side?: string;
      /** @description With 2 or more, that many numbered copies of a non-player character join in its place. Each is a character of its own, and starts unhurt. */
      count?: number;
      /** @description Makes a numbered copy even where `count` is 1. */
      copy?: boolean;
      /** @description Gives its copies one initiative, which later such copies share. */
      together?: boolean;
      /** @description Hides its dice from the players. */
      secret?: boolean;
      /** @description Keeps the players from learning that it exists, until it meets someone who is seen. It is not for a character that has a player. */
      unseen?: boolean;
      /**
       * @description Whether its choices pause the fight, or are all declined. By default as the encounter says, or else `ask` for a player’s character. One of `ask` or `never`.
       * @enum {string}
       */
      prompts?: 'ask' | 'never';
      /** @description What goes on each of its rolls of initiative in this fight. */
      initiativeModifiers?: components['schemas']['ModifierInput'][];
    };
    CombatantInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description An id or a name. By default, the active combatant. */
      combatant?: string;
    };
    /** @description Give a reason, and whatever is to be set. */
    AdjustInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description An id or a name. By default, the active combatant. */
      combatant?: string;
      /** @description Why, for the record. */
      reason: string;
      /** @description A wound level. */
      wound?: string;
      /** @description The hit points or Body Points left. */
      hitPoints?: number;
      /** @description Replaces all its conditions. */
      conditions?: components['schemas']['ConditionInput'][];
      /** @description The death rolls survived so far. */
      deathRolls?: number;
      /** @description The points held, by kind, such as `{"character": 3}`. A house-ruled kind may stand beside these, or under `other`. */
      points?: {
        [key: string]: unknown;
      };
      /** @description Its side. */
      side?: string;
      /** @description Hides its dice from the players. */
      secret?: boolean;
      /** @description Keeps the players from learning that it exists, until it meets someone who is seen. It is not for a character that has a player. */
      unseen?: boolean;
      /** @description What goes on each of its rolls of initiative in this fight. */
      initiativeModifiers?: components['schemas']['ModifierInput'][];
      /**
       * @description Whether its choices pause the fight. One of `ask` or `never`.
       * @enum {string}
       */
      prompts?: 'ask' | 'never';
      /** @description The actions left in its turn. */
      actionsLeft?: number;
      /** @description Gives it the turn, or with `false` ends its turn. */
      active?: boolean;
      /** @description A new order of turns for everyone. */
      order?: string[];
      /** @description Puts it in a vehicle or on a mount, or with null on its own feet. */
      aboard?: string | null;
      /**
       * @description Its place there. By default `passenger`, or `rider` on a mount. One of `pilot`, `gunner`, `shields`, `passenger`, `rider` or `draft`.
       * @enum {string}
       */
      station?: 'pilot' | 'gunner' | 'shields' | 'passenger' | 'rider' | 'draft';
      /** @description A vehicle’s speed. */
      speed?: string;
      /** @description Whether a vehicle is under control. True also calms a mount. */
      inControl?: boolean;
    };
    EndInput: {
      /** @description Deletes the copies that were made for it, unless a player or another unfinished encounter has them. */
      removeCopies?: boolean;
    };
    DoInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /**
       * @description The `id` of an item of `available`.
       * @example 3-5be01c9a47d2f8
       */
      move: string;
    };
    /** @description Give at most one of `rounds`, `minutes` and `untilTurnOf`. */
    AddEffectInput: {
      /** @description The reason that rolls give. Without `modifiers`, the name of a listed effect, power or option. */
      name: string;
      /** @description How many times each modifier counts; 1 by default. */
      rank?: number;
      /** @description The numbers that it changes. An empty list makes a mere reminder. */
      modifiers?: components['schemas']['EffectModifier'][];
      /** @description What it rules out. To `hurry` is to move at a pace that takes an action. One of `act`, `move`, `hurry`, `defend` or `cast`. */
      forbids?: ('act' | 'move' | 'hurry' | 'defend' | 'cast')[];
      /** @description The trait that it is for, if it asks for one. */
      trait?: string;
      /** @description The traits that it is for, if it asks for several. */
      traits?: string[];
      /** @description The rounds that must end for it to wear off. At the latest, it ends when its bearer’s fight does, or when its bearer leaves. */
      rounds?: number;
      /** @description In place of `rounds`: how long it lasts. Both rounds and rests count. */
      minutes?: number;
      /** @description Whether it ends with the first action that it changes. */
      untilUsed?: boolean;
      /** @description Whether it ends when its bearer is stunned or wounded. */
      untilHurt?: boolean;
      /** @description The character at the start of whose next turn it ends: an id or a name. It ends with the fight at the latest. */
      untilTurnOf?: string;
    };
    EffectGiven: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The sheet afterwards; null for a healer who may not read it. */
      character: components['schemas']['Character'] | null;
      /** @description What was rolled, in order. */
      rolls: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
      /** @description The new effect. */
      effect: components['schemas']['Effect'];
    };
    UseOptionInput: {
      /** @description One of the character’s options, with or without its detail. */
      option: string;
    };
    /** @description Points, options and modifiers go on the first roll. Five points of bonus make a duration or a range ten times as long. */
    CharacterCastInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description The name of a known power, or a description to be priced, as `designPower` takes one. */
      power: string | components['schemas']['PowerDescriptionInput'];
      /** @description An id or a name. By default the caster, unless the power is hostile. */
      target?: string;
      /** @description For a power that takes several. */
      targets?: string[];
      /** @description For a power with an area: how far each target, in order, stands from its centre. */
      offsets?: number[];
      /** @description The trait that it is for, if it asks for one. */
      trait?: string;
      /** @description The traits that it is for, if it asks for several. */
      traits?: string[];
      /** @description For a power that has none. Only the game master may replace a power’s own. */
      difficulty?: number | string;
      /** @description Those of its tradition that change the difficulty. */
      circumstances?: string[];
      /**
       * @description What the bonus from a good roll goes to; by default, the effect. One of `effect`, `duration` or `range`.
       * @enum {string}
       */
      bonusTo?: 'effect' | 'duration' | 'range';
      /** @description For a power that dispels: the id or the name of the effect to end. */
      effect?: string;
      /**
       * @description The range of a power that is aimed. One of `melee`, `point-blank`, `short`, `medium` or `long`.
       * @enum {string}
       */
      range?: 'melee' | 'point-blank' | 'short' | 'medium' | 'long';
      /** @description In place of `range`: how far away the target is. */
      distance?: number;
      /** @description Cover or poor light against the aim, as a percentage. */
      cover?: number;
      /** @description The targets’ defense against the aim, from whoever commands them, such as `dodge` or `none`. */
      defense?: string;
      /** @description Spends luck to succeed without rolling. */
      luck?: boolean;
      /** @description All the actions of this round. Each after the first takes a die off. */
      actions?: number;
      /**
       * @description Who sees it. By default every member, unless that would show the numbers of a closed sheet. One of `public`, `private` or `blind`.
       * @enum {string}
       */
      visibility?: 'public' | 'private' | 'blind';
    };
    /** @description What came of casting a power. The outcome is null while it is hidden. */
    Casting: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The sheet afterwards; null for a healer who may not read it. */
      character: components['schemas']['Character'] | null;
      /** @description What was rolled, in order. */
      rolls: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
      /** @description Whether the power was cast and reached its target. One that is aimed may still miss. */
      success: boolean | null;
      /**
       * @description How the casting ended. One of `worked`, `judged`, `fell-short` or `failed`.
       * @enum {string|null}
       */
      outcome: 'worked' | 'judged' | 'fell-short' | 'failed' | null;
      /** @description Whether it worked, and the game master is to say what comes of it. */
      judged: boolean | null;
      /**
       * @description What happened, in order. Each has a `type`.
       * @example [
       *       {
       *         "type": "round-started",
       *         "round": 2
       *       }
       *     ]
       */
      events: components['schemas']['TypedEvent'][];
      /** @description Whether the result is kept from this viewer. */
      hidden: boolean;
    };
    DesignInput: {
      /** @description The power, as `cast` takes it. */
      power: components['schemas']['PowerDescriptionInput'];
      /** @description How many targets it must cover; 1 by default. */
      targets?: number;
      /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
      ruleset?: string;
    };
    /** @description The price of a power. */
    DesignedPower: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The number to reach, before the caster’s training and circumstances. */
      difficulty: number;
      /** @description The skill that casts it. */
      skill: string;
      /** @description What the difficulty is made of. */
      parts: components['schemas']['Modifier'][];
    };
    MountedWeaponInput: {
      /** @description A name on the game’s list brings its numbers, and any field given here replaces the list’s. */
      name: string;
      /** @description Its damage, or the strength of a tractor beam. */
      damage?: string;
      /** @description How many of them there are; 1 by default. */
      quantity?: number;
      /** @description How far it reaches, in the vehicle’s `unit`. A listed ground gun therefore needs its own `range` on a spacecraft. */
      range?: components['schemas']['Ranges'];
      /** @description Where it can fire: any of `fore`, `aft`, `port` and `starboard`. By default, all round. An attack’s `bearing` must be one of them. */
      arcs?: string[];
      /** @description What it adds to the roll to hit. */
      fireControl?: string;
      /** @description The skill that fires it, if not the game’s usual one. */
      skill?: string;
      /** @description What it adds to the target number. */
      difficulty?: number;
      /** @description The rounds from one shot of a gun to its next; 1 by default. */
      every?: number;
      /** @description The shots that each has in one fight. */
      ammo?: number;
      /** @description Makes it a tractor beam. A hit rolls its `damage` against the hull, and an equal or higher total stops the ship and holds it. The held pilot may `drive` once a round to roll the two again: a higher hull roll gets free, and a bad loss costs top speed. Whoever may fire the beam lets go with the action `release`. */
      tractor?: boolean;
      /** @description Whether it strikes hand to hand, as a mecha’s fist does. */
      melee?: boolean;
      /** @description Whether armor resists it with its energy value. */
      energy?: boolean;
      /** @description The scale that it attacks at, if not the vehicle’s. */
      scale?: number;
      /** @description Makes it an explosive: where each zone ends. */
      blast?: number[];
      /** @description Anything else about it. */
      notes?: string;
      /** @description Ignored: a weapon’s id follows from its name. */
      id?: string;
      /** @description Takes nothing from the game’s lists, even if the name is on one. */
      custom?: boolean;
    };
    /** @description What each part has lost until it is repaired. A part that is whole is left out. */
    VehicleParts: {
      /** @description Dice of Maneuverability. */
      maneuverability?: number;
      /** @description Levels of top speed, or dice of Move where that is in dice. */
      engine?: number;
      /** @description Dice of damage, off every weapon. */
      weapons?: number;
      /** @description Dice of shields. */
      shields?: number;
      /** @description Dice of armor. */
      armor?: number;
    };
    VehicleHealthInput: {
      /** @description The level of damage. `healthy` mends every part too, here and in an encounter’s `adjust`. */
      wound?: string;
      /** @description Replaces all its conditions. */
      conditions?: components['schemas']['ConditionInput'][];
      /** @description Replaces what these parts have lost. */
      damaged?: components['schemas']['VehicleParts'];
    };
    VehicleInput: {
      /** @description The member who owns it: an id, a name or an external id. */
      owner?: string | null;
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId?: string | null;
      /** @description Shows the sheet to every member. */
      open?: boolean;
      /** @description One of the game’s classes of craft, such as `aircraft`, which picks the skills that pilot and repair it. With shields or a drive it is a `spacecraft` by default. */
      class?: string;
      /** @description The skill that pilots it, if not that of its class. */
      skill?: string | null;
      /** @description Its size, where a human is 0. */
      scale?: number;
      /** @description The ground that it covers in a round at cruising speed. In Mini Six it is dice, such as `2D+1`. */
      move?: number | string;
      /** @description Its share of the Move of the slowest animal in the `team` that draws it, such as `0.5`. */
      drawn?: number | null;
      /** @description What it resists damage with. It is needed without a `template`. */
      toughness?: string;
      /** @description What is added to its Toughness against damage. */
      armor?: string;
      /** @description What it adds to its pilot’s rolls, such as `+1D` or `-2`. */
      maneuverability?: string;
      /** @description The dice to split among its quarters. A quarter’s dice are rolled against each hit there, and come off the damage. If too much gets through, the shields drop. A smaller attacker must pass that limit by the gap in scale. */
      shields?: string;
      /** @description How its shields are split now. Each quarter takes a rating or a number of pips, as in `{"fore": "1D", "aft": 2}`. */
      arcs?: {
        [key: string]: unknown;
      };
      /** @description How many it carries, crew included. Without it there is no limit. */
      seats?: number | null;
      /** @description How many it takes to run. No rule checks it. */
      crew?: number | null;
      /** @description Whether those aboard have full cover from outside, unless an attack gives the `cover` that is left. */
      enclosed?: boolean;
      /** @description Makes it the hovering version, which handles better, costs more and is harder to repair. */
      hover?: boolean;
      /** @description The rating of its interstellar drive. The time of a jump is divided by it. */
      drive?: number | null;
      /** @description What it adds to the rolls of its crew, such as gunnery. */
      bonuses?: components['schemas']['GearBonus'][];
      /** @description All that is mounted on it. */
      weapons?: (string | components['schemas']['MountedWeaponInput'])[];
      /** @description The difficulty of the Funds roll that buys it. */
      price?: number | null;
      /** @description Its price in cash, in the game’s smallest coin. */
      cost?: number | null;
      /** @description The damage that it has. */
      health?: components['schemas']['VehicleHealthInput'];
      /** @description Anything else. */
      notes?: string;
      /** @description What it is called. */
      name: string;
      /** @description A ready-made vehicle of the game, which the other fields then revise. */
      template?: string;
      /** @description A small JSON object of your app’s own, which is not in the log. It is replaced whole; null or `{}` clears it. */
      metadata?: {
        [key: string]: unknown;
      } | null;
    };
    MountedWeapon: {
      /** @description A name on the game’s list brings its numbers, and any field given here replaces the list’s. */
      name: string;
      /** @description Its damage, or the strength of a tractor beam. */
      damage?: string;
      /** @description How many of them there are; 1 by default. */
      quantity?: number;
      /** @description How far it reaches, in the vehicle’s `unit`. A listed ground gun therefore needs its own `range` on a spacecraft. */
      range?: components['schemas']['Ranges'];
      /** @description Where it can fire: any of `fore`, `aft`, `port` and `starboard`. By default, all round. An attack’s `bearing` must be one of them. */
      arcs?: string[];
      /** @description What it adds to the roll to hit. */
      fireControl?: string;
      /** @description The skill that fires it, if not the game’s usual one. */
      skill?: string;
      /** @description What it adds to the target number. */
      difficulty?: number;
      /** @description The rounds from one shot of a gun to its next; 1 by default. */
      every?: number;
      /** @description The shots that each has in one fight. */
      ammo?: number;
      /** @description Makes it a tractor beam. A hit rolls its `damage` against the hull, and an equal or higher total stops the ship and holds it. The held pilot may `drive` once a round to roll the two again: a higher hull roll gets free, and a bad loss costs top speed. Whoever may fire the beam lets go with the action `release`. */
      tractor?: boolean;
      /** @description Whether it strikes hand to hand, as a mecha’s fist does. */
      melee?: boolean;
      /** @description Whether armor resists it with its energy value. */
      energy?: boolean;
      /** @description The scale that it attacks at, if not the vehicle’s. */
      scale?: number;
      /** @description Makes it an explosive: where each zone ends. */
      blast?: number[];
      /** @description Anything else about it. */
      notes?: string;
      /** @description Tells apart two weapons of one name on this vehicle. */
      id: string;
    };
    VehicleHealth: {
      /** @description The level of damage: `healthy`, `very-light`, `light`, `heavy`, `severe` or `destroyed`. */
      wound: string;
      /** @description Such as `held` or `shields-down`. */
      conditions: components['schemas']['Condition'][];
      /** @description What needs a repair. */
      damaged: components['schemas']['VehicleParts'];
    };
    /** @description Its numbers as its damage and its effects leave them. */
    VehicleDerived: {
      /** @description What it adds to its pilot’s rolls. */
      maneuverability: string;
      /** @description Its Move. */
      move: number | string;
      /** @description A spacecraft’s Move in an atmosphere, in the game’s own unit. */
      atmosphereMove: number | null;
      /** @description The id of the highest speed that it can reach. */
      topSpeed: string;
      /** @description The shields that there are to split. */
      shields: string;
    };
    Vehicle: {
      /** @description Its id. */
      id: string;
      /** @description Its name. */
      name: string;
      /** @description The id of its class of craft. */
      class: string;
      /** @description The skill that pilots it, if not that of its class. */
      skill: string | null;
      /** @description Its size, where a human is 0. */
      scale: number;
      /** @description The ground that it covers in a round at cruising speed, or dice where Move is in dice. */
      move: number | string;
      /** @description What its Move and its ranges are measured in. */
      unit: string;
      /** @description Its share of the Move of a team that draws it. */
      drawn: number | null;
      /** @description What it resists damage with. */
      toughness: string;
      /** @description What is added to its Toughness against damage. */
      armor: string;
      /** @description What it adds to its pilot’s rolls when it is whole. */
      maneuverability: string;
      /** @description The dice to split among its quarters. */
      shields: string;
      /** @description How many it carries, crew included; null for any number. */
      seats: number | null;
      /** @description How many it takes to run. */
      crew: number | null;
      /** @description Whether those aboard are in full cover. */
      enclosed: boolean;
      /** @description The rating of its interstellar drive. */
      drive: number | null;
      /** @description What it adds to the rolls of its crew. */
      bonuses: components['schemas']['GearBonus'][];
      /** @description What is mounted on it. */
      weapons: components['schemas']['MountedWeapon'][];
      /** @description The difficulty of the Funds roll that buys it. */
      price: number | null;
      /** @description Its price in cash, in the game’s smallest coin. */
      cost: number | null;
      /** @description One line for a chat window: how the vehicle is, or in the answer to a change, what was done. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The id of the member who owns it. */
      owner: string | null;
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId: string | null;
      /** @description Whether every member may read the sheet. */
      open: boolean;
      /** @description Whether it is the hovering version. */
      hover: boolean;
      /** @description How its shields are split, by quarter. */
      arcs: {
        [key: string]: unknown;
      };
      /** @description The damage that it has. */
      health: components['schemas']['VehicleHealth'];
      /** @description What follows from the rest. */
      derived: components['schemas']['VehicleDerived'];
      /** @description The effects that it bears, oldest first. */
      effects: components['schemas']['Effect'][];
      /** @description Anything else. */
      notes: string;
      /** @description Goes up with each change. `If-Match` takes it. */
      version: number;
      /** @description The log entry that last changed it. */
      logIndex: number;
      /** @description A small JSON object of your app’s own, which is not in the log. REST has it only in the answers of this thing’s own routes, and only if it is set. */
      metadata?: {
        [key: string]: unknown;
      };
    };
    VehicleTemplate: {
      /** @description Its id. */
      id: string;
      /** @description Its name. */
      name: string;
      /** @description The id of its class of craft. */
      class: string;
      /** @description The skill that pilots it, if not that of its class. */
      skill: string | null;
      /** @description Its size, where a human is 0. */
      scale: number;
      /** @description The ground that it covers in a round at cruising speed, or dice where Move is in dice. */
      move: number | string;
      /** @description What its Move and its ranges are measured in. */
      unit: string;
      /** @description Its share of the Move of a team that draws it. */
      drawn: number | null;
      /** @description What it resists damage with. */
      toughness: string;
      /** @description What is added to its Toughness against damage. */
      armor: string;
      /** @description What it adds to its pilot’s rolls when it is whole. */
      maneuverability: string;
      /** @description The dice to split among its quarters. */
      shields: string;
      /** @description How many it carries, crew included; null for any number. */
      seats: number | null;
      /** @description How many it takes to run. */
      crew: number | null;
      /** @description Whether those aboard are in full cover. */
      enclosed: boolean;
      /** @description The rating of its interstellar drive. */
      drive: number | null;
      /** @description What it adds to the rolls of its crew. */
      bonuses: components['schemas']['GearBonus'][];
      /** @description What is mounted on it. */
      weapons: components['schemas']['MountedWeapon'][];
      /** @description The difficulty of the Funds roll that buys it. */
      price: number | null;
      /** @description Its price in cash, in the game’s smallest coin. */
      cost: number | null;
      /** @description What it is, in a line. */
      description: string | null;
    };
    VehicleTemplatePage: {
      /** @description This page. */
      items: components['schemas']['VehicleTemplate'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    VehiclePage: {
      /** @description This page. */
      items: components['schemas']['Vehicle'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    /** @description What to change. A list replaces the old list. */
    VehicleChangesInput: {
      /** @description The member who owns it: an id, a name or an external id. */
      owner?: string | null;
      /** @description Your app’s own id for it, such as a chat server’s or user’s. */
      externalId?: string | null;
      /** @description Shows the sheet to every member. */
      open?: boolean;
      /** @description One of the game’s classes of craft, such as `aircraft`, which picks the skills that pilot and repair it. With shields or a drive it is a `spacecraft` by default. */
      class?: string;
      /** @description The skill that pilots it, if not that of its class. */
      skill?: string | null;
      /** @description Its size, where a human is 0. */
      scale?: number;
      /** @description The ground that it covers in a round at cruising speed. In Mini Six it is dice, such as `2D+1`. */
      move?: number | string;
      /** @description Its share of the Move of the slowest animal in the `team` that draws it, such as `0.5`. */
      drawn?: number | null;
      /** @description What it resists damage with. It is needed without a `template`. */
      toughness?: string;
      /** @description What is added to its Toughness against damage. */
      armor?: string;
      /** @description What it adds to its pilot’s rolls, such as `+1D` or `-2`. */
      maneuverability?: string;
      /** @description The dice to split among its quarters. A quarter’s dice are rolled against each hit there, and come off the damage. If too much gets through, the shields drop. A smaller attacker must pass that limit by the gap in scale. */
      shields?: string;
      /** @description How its shields are split now. Each quarter takes a rating or a number of pips, as in `{"fore": "1D", "aft": 2}`. */
      arcs?: {
        [key: string]: unknown;
      };
      /** @description How many it carries, crew included. Without it there is no limit. */
      seats?: number | null;
      /** @description How many it takes to run. No rule checks it. */
      crew?: number | null;
      /** @description Whether those aboard have full cover from outside, unless an attack gives the `cover` that is left. */
      enclosed?: boolean;
      /** @description Makes it the hovering version, which handles better, costs more and is harder to repair. */
      hover?: boolean;
      /** @description The rating of its interstellar drive. The time of a jump is divided by it. */
      drive?: number | null;
      /** @description What it adds to the rolls of its crew, such as gunnery. */
      bonuses?: components['schemas']['GearBonus'][];
      /** @description All that is mounted on it. */
      weapons?: (string | components['schemas']['MountedWeaponInput'])[];
      /** @description The difficulty of the Funds roll that buys it. */
      price?: number | null;
      /** @description Its price in cash, in the game’s smallest coin. */
      cost?: number | null;
      /** @description The damage that it has. */
      health?: components['schemas']['VehicleHealthInput'];
      /** @description Anything else. */
      notes?: string;
      /** @description What it is called. */
      name?: string;
      /** @description A small JSON object of your app’s own, which is not in the log. It is replaced whole; null or `{}` clears it. */
      metadata?: {
        [key: string]: unknown;
      } | null;
    };
    /** @description No point can be spent on a vehicle’s resistance. */
    VehicleDamageInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description The blow. */
      damage?: components['schemas']['AmountInput'];
      /** @description In place of `damage`: one of the game’s `hazards`, such as `fall` or `acid`. */
      hazard?: string;
      /** @description For a hazard such as a fall: how far. */
      distance?: number;
      /** @description With `false`, armor is no help. By default it is, unless the hazard says otherwise. */
      armor?: boolean;
      /** @description In place of its Toughness and armor. For the game master. */
      resistance?: components['schemas']['AmountInput'];
      /**
       * @description Who sees it. By default `private`, unless the sheet is open. One of `public`, `private` or `blind`.
       * @enum {string}
       */
      visibility?: 'public' | 'private' | 'blind';
    };
    /** @description What a blow did to a vehicle. Its numbers are null while it is hidden. */
    VehicleDamage: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The vehicle afterwards. */
      vehicle: components['schemas']['Vehicle'];
      /** @description What was rolled, in order, up to 100 rolls. Empty while it is hidden. */
      rolls: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
      /** @description The damage less the resistance. */
      margin: number | null;
      /** @description The level of this blow alone. */
      severity: string | null;
      /** @description The level of damage afterwards. */
      wound: string;
    };
    RepairInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description In place of the usual skill. A player may name only a specialization of it. */
      trait?: string;
      /** @description Helpers and related skills. Their real dice have the purpose `help`. */
      helpers?: components['schemas']['HelperInput'][];
      /** @description Spends luck to succeed without rolling. */
      luck?: boolean;
      /** @description Real dice in draw order: the wild die and its further throws, the plain dice, the bought dice. A wrong count is refused. */
      faces?: number[];
      /** @description The mechanic. Without one, the game master has it repaired with no roll. */
      character?: string;
      /** @description Any of the game’s `vehicles.repair.situations`, such as `some-parts`. */
      situations?: string[];
    };
    Repair: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The vehicle afterwards. */
      vehicle: components['schemas']['Vehicle'];
      /** @description What was rolled, in order, up to 100 rolls. Empty while it is hidden. */
      rolls: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
      /** @description The total of the roll; null where there was none, and while it is hidden. */
      total: number | null;
      /** @description The number to reach. */
      difficulty: number;
      /** @description How long it took. */
      minutes: number;
      /** @description The campaign’s clock now, in minutes. */
      clock: number;
      /** @description Whether the time that passed touched a sheet that you may not read, so that you get only the outcome. */
      hidden: boolean;
      /** @description Whether all of its damage is mended. */
      success: boolean;
      /** @description What such a repair costs of the vehicle’s price, as a percentage. */
      percent: number;
      /** @description That in cash, for a vehicle with a `cost`. Where cash is counted, a mechanic who succeeds pays it. */
      cost: number | null;
    };
    JumpInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description In place of the usual skill. A player may name only a specialization of it. */
      trait?: string;
      /** @description Helpers and related skills. Their real dice have the purpose `help`. */
      helpers?: components['schemas']['HelperInput'][];
      /** @description Spends luck to succeed without rolling. */
      luck?: boolean;
      /** @description Real dice in draw order: the wild die and its further throws, the plain dice, the bought dice. A wrong count is refused. */
      faces?: number[];
      /** @description The navigator. */
      character: string;
      /** @description How far it goes: `same-sector`, `same-region`, `next-region` or `far`. */
      distance: string;
      /** @description Halves the time. */
      busyRoute?: boolean;
      /** @description The hours to cut from the trip, each of which makes it 1 harder. Below 0, they are added and make it easier. */
      hoursSaved?: number;
      /** @description Any of the game’s `vehicles.jumps.situations`, such as `no-computer`. */
      situations?: string[];
    };
    Jump: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The vehicle afterwards. */
      vehicle: components['schemas']['Vehicle'];
      /** @description What was rolled, in order, up to 100 rolls. Empty while it is hidden. */
      rolls: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
      /** @description The total of the roll; null where there was none, and while it is hidden. */
      total: number | null;
      /** @description The number to reach. */
      difficulty: number;
      /** @description How long it took. */
      minutes: number;
      /** @description The campaign’s clock now, in minutes. */
      clock: number;
      /** @description Whether the time that passed touched a sheet that you may not read, so that you get only the outcome. */
      hidden: boolean;
      /** @description Whether the navigator made the roll. */
      success: boolean;
      /**
       * @description What came of it. `damaged` arrives late, with one system damaged. After `wrong-place` the game master says where it is. `cuts-out` drops out on the way, and `plot-again` stays where it is and takes no time. One of `arrives`, `damaged`, `wrong-place`, `cuts-out` or `plot-again`.
       * @enum {string}
       */
      outcome: 'arrives' | 'damaged' | 'wrong-place' | 'cuts-out' | 'plot-again';
    };
    VehicleEffectGiven: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The vehicle afterwards. */
      vehicle: components['schemas']['Vehicle'];
      /** @description What was rolled, in order, up to 100 rolls. Empty while it is hidden. */
      rolls: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
      /** @description The new effect. */
      effect: components['schemas']['Effect'];
    };
    /** @description What a request did to a vehicle. */
    VehicleDeed: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The vehicle afterwards. */
      vehicle: components['schemas']['Vehicle'];
      /** @description What was rolled, in order, up to 100 rolls. Empty while it is hidden. */
      rolls: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
    };
    VehicleImportInput: {
      /**
       * @description Stat blocks, a table as CSV, TSV or Markdown, or the text of a Foundry file or of an export.
       *
       *     - Move is the distance of one round, or dice in Mini Six. Maneuverability may be negative.
       *     - Passengers are added to the crew and its gunners. Without a Crew they count everyone, as in the books’ tables.
       *     - Without a Class, a vehicle is a spacecraft if it has a move in space, a drive or a starship’s scale, or has shields but neither Cover nor a speed in km/h. A ship without a Scale has that of the game’s smallest.
       *     - A weapon may be a name with its fields on the lines below. Its ranges are turned into the game’s unit. Without a damage, it must be on the game’s list.
       *     - What has no field goes to the notes, with a warning if it holds a die code.
       */
      text?: string;
      /** @description A vehicle or a starship of OpenD6 Space for Foundry VTT, or a list of them. Its `vehicle-weapon` and `starship-weapon` items are read, and their modifiers join their damage, fire control and difficulty. Sensors, an embedded pilot, other items and active effects go to the notes. */
      foundry?:
        | {
            [key: string]: unknown;
          }
        | unknown[]
        | string
        | number
        | boolean;
      /** @description What an export in the format `json` gave. */
      json?: {
        [key: string]: unknown;
      };
      /** @description Only show what would be made. The answer is then 200, and its ids name nothing. */
      dryRun?: boolean;
      /** @description The member who owns them, by id, external id or name. */
      owner?: string;
      /** @description Whether every member may read their sheets. */
      open?: boolean;
    };
    /** @description Something that was guessed, kept as a note or left out. */
    VehicleImportWarning: {
      /**
       * @description What was found. The codes are those of `ImportWarning`. One of `scanned-rating`, `unreadable-value`, `below-attribute`, `missing-attribute`, `unknown-skill`, `repeated`, `unread-text`, `skipped`, `missing-name`, `shortened`, `guessed` or `more-warnings`.
       * @enum {string}
       */
      code:
        | 'scanned-rating'
        | 'unreadable-value'
        | 'below-attribute'
        | 'missing-attribute'
        | 'unknown-skill'
        | 'repeated'
        | 'unread-text'
        | 'skipped'
        | 'missing-name'
        | 'shortened'
        | 'guessed'
        | 'more-warnings';
      /** @description Its line in the text, from 1; null for a JSON document. */
      line: number | null;
      /** @description The name of the vehicle that it is about. */
      vehicle: string | null;
      /** @description What was found, and what was done with it. */
      detail: string;
      /** @description The value that was probably meant. */
      suggestion: string | null;
    };
    VehicleImport: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description Whether nothing was stored. */
      dryRun: boolean;
      /** @description In the order of the source. */
      vehicles: components['schemas']['Vehicle'][];
      /** @description In the order of their lines. */
      warnings: components['schemas']['VehicleImportWarning'][];
    };
    /** @description How much time passes. The units add up. */
    TimeInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Weeks. */
      weeks?: number;
      /** @description Days. */
      days?: number;
      /** @description Hours. */
      hours?: number;
      /** @description Minutes. */
      minutes?: number;
      /** @description How it is spent: one of the ruleset’s `healing.activities`, such as `rest` or `active`. By default recovery is rolled unchanged. */
      activity?: string;
    };
    /** @description What passing time did to one character. */
    TimeChange: {
      /** @description The character’s id. */
      character: string;
      /** @description Its name. */
      name: string;
      /**
       * @description What became of its health. One of `healed`, `improved`, `worsened`, `died` or `unchanged`.
       * @enum {string}
       */
      outcome: 'healed' | 'improved' | 'worsened' | 'died' | 'unchanged';
      /** @description Its wound level now. */
      wound: string;
      /** @description The hit points or Body Points that came back. Below 0, they were lost. */
      hitPointsGained: number;
      /** @description Whether it came round. */
      woke: boolean;
      /** @description The effects and the conditions that ended. */
      woreOff: string[];
      /** @description The cash that it earned. */
      income: number;
    };
    TimePassed: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The campaign’s clock now, in minutes. */
      clock: number;
      /** @description Those to whom something happened, or who rolled. */
      changes: components['schemas']['TimeChange'][];
      /** @description The first 100 rolls. The log entry has them all. */
      rolls: components['schemas']['Roll'][];
      /** @description How many rolls there were. */
      rollCount: number;
      /** @description How many characters have rolls due that the entry had no room for. They are made when time next passes. An entry holds about 5,000 rolls, shared evenly among those who need them, and about 200 for any one character. */
      behind: number;
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
      /** @description Its entry in the log. */
      logIndex: number;
    };
    GroupCheckInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description Who rolls. By default, for the game master, every living player character. */
      characters?: string[];
      /** @description An attribute, a skill or a specialization. */
      trait: string;
      /** @description Places a skill that the game does not list, or tells two of one name apart. */
      attribute?: string;
      /** @description The attribute that the skill’s own dice are added to, in place of its usual one. */
      basedOn?: string;
      /** @description A number, or a name on the ladder. Without one they are plain rolls. */
      difficulty?: number | string;
      /** @description Any of the ruleset’s `situations`, such as `untrained`. Two of one `group` do not mix. */
      situations?: string[];
      /** @description Bonuses and penalties. */
      modifiers?: components['schemas']['ModifierInput'][];
      /**
       * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /**
       * @description Who sees it: every member (the default), you and the game master, or only the game master. One of `public`, `private` or `blind`.
       * @enum {string}
       */
      visibility?: 'public' | 'private' | 'blind';
    };
    /** @description One character’s part in a group’s check. */
    GroupResult: {
      /** @description The character’s id. */
      character: string;
      /** @description Its name. */
      name: string;
      /** @description Null for someone who could not roll. */
      roll: components['schemas']['Roll'] | null;
      /** @description Whether it succeeded; null without a difficulty, and while it is hidden. */
      success: boolean | null;
      /** @description The total less the difficulty. */
      margin: number | null;
      /** @description What the game calls a success by that margin, such as `solid`. */
      degree: string | null;
    };
    GroupCheck: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description Those who rolled, in order, and then those who could not. */
      results: components['schemas']['GroupResult'][];
      /** @description How many succeeded; null without a difficulty, and while it is hidden. */
      successes: number | null;
      /** @description Whether the results are kept from this viewer. */
      hidden: boolean;
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
    };
    PurchaseInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description A name from the game’s list. The game master may describe any item, with its `price` or `cost`. */
      gear: string | components['schemas']['GearInput'];
      /** @description How many; 1 by default. Each doubling raises a price that is rolled, usually by 2. */
      quantity?: number;
      /** @description Any of the ruleset’s `situations`, such as `scarce`. Two of one `group` do not mix. */
      situations?: string[];
      /** @description Helpers and related skills. Their real dice have the purpose `help`. */
      helpers?: components['schemas']['HelperInput'][];
      /** @description Bonuses and penalties. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description Real dice in draw order: the wild die and its further throws, the plain dice, the bought dice. A wrong count is refused. */
      faces?: number[];
    };
    Purchase: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The sheet afterwards; null for a healer who may not read it. */
      character: components['schemas']['Character'] | null;
      /** @description What was rolled, in order. */
      rolls: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
      /** @description Whether the item is now on the sheet. */
      success: boolean;
      /** @description The roll of Funds, or for the cash price. Null where none was needed. */
      roll: components['schemas']['Roll'] | null;
      /** @description The difficulty for Funds; null where cash is counted. */
      price: number | null;
      /** @description The cash that was asked, in the smallest coin; null where Funds are rolled. */
      cost: number | null;
    };
    /** @description Gear, cash or both. */
    GiftInput: {
      /** @description Who gets it. Without one it leaves the game: it is paid, lost or thrown away. */
      to?: string;
      /** @description The name or the id of an item on the sheet. */
      gear?: string;
      /** @description How many of that item; all by default. */
      quantity?: number;
      /** @description Cash to give. It is a number of the game’s smallest coin. */
      cash?: number;
    };
    StartAdventureInput: {
      /** @description What the chat line calls it. */
      name?: string;
    };
    /** @description An adventure that has begun or ended. */
    Adventure: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description How many adventures have ended. */
      adventuresEnded: number;
      /** @description The ids of the characters that got an award. */
      awarded: string[];
      /** @description The rolls against evil. */
      rolls: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
      /** @description Its entry in the log. */
      logIndex: number;
    };
    SingleAwardInput: {
      /** @description Who gets it. */
      character: string;
      /** @description Points to give. */
      points?: components['schemas']['PointsInput'];
      /** @description Cash to give. It is a number of the game’s smallest coin. */
      cash?: number;
    };
    EndAdventureInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description What the chat line calls it. */
      name?: string;
      /** @description What each of the party gets. */
      points?: components['schemas']['PointsInput'];
      /** @description What each of the party gets. It is a number of the game’s smallest coin. */
      cash?: number;
      /** @description The party. By default every living player character. */
      characters?: string[];
      /** @description What single characters get besides. */
      awards?: components['schemas']['SingleAwardInput'][];
    };
    /** @description The traits that a request must name with it, in `trait` or `traits`. */
    TraitChoice: {
      /**
       * @description What is chosen. One of `attribute`, `skill`, `specialization` or `trait`.
       * @enum {string}
       */
      of: 'attribute' | 'skill' | 'specialization' | 'trait';
      /** @description How many. */
      count: number;
    };
    /** @description An advantage, a disadvantage, a special ability or a perk. */
    ListedOption: {
      /** @description Its id in the ruleset. */
      id: string;
      /** @description Its name. */
      name: string;
      /** @description What it does, in a line. */
      description: string | null;
      /** @description What must be chosen with it. */
      choose: components['schemas']['TraitChoice'] | null;
      /** @description The id of its kind, such as `advantage`. */
      kind: string;
      /** @description Of one rank, in creation points or skill dice. */
      price: number;
      /** @description Whether the price is given to the character, as a disadvantage’s is. */
      gives: boolean;
      /** @description Its lowest rank. */
      minRank: number;
      /** @description Its highest rank, if it has one. */
      maxRank: number | null;
      /** @description What it always changes: modifiers as the ruleset document writes them. */
      modifiers: {
        [key: string]: unknown;
      }[];
      /** @description When it applies, if it is switched on by name. */
      when: string | null;
      /** @description How often each rank may be used in an adventure, if that is counted. */
      uses: number | null;
      /** @description Whether some of it is left to the game master. */
      judged: boolean;
    };
    ListedOptionPage: {
      /** @description This page. */
      items: components['schemas']['ListedOption'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    /** @description A spell, a miracle or another power. The ruleset document has the rest of its numbers. */
    ListedPower: {
      /** @description Its id in the ruleset. */
      id: string;
      /** @description Its name. */
      name: string;
      /** @description What it does, in a line. */
      description: string | null;
      /** @description What must be chosen with it. */
      choose: components['schemas']['TraitChoice'] | null;
      /** @description The id of its tradition. */
      tradition: string | null;
      /** @description The trait that it is cast with. */
      skill: string;
      /** @description The number to reach; null where each request gives it. */
      difficulty: number | null;
      /** @description A distance, `self` or `touch`. Without one the game master judges. */
      range?: number | string;
      /** @description The most targets. */
      targets: number;
      /** @description The rounds in a row that it takes to cast. */
      castingRounds: number;
      /** @description Its damage, if it is an attack. */
      damage: string | null;
      /** @description Whether some of it is left to the game master. */
      judged: boolean;
    };
    ListedPowerPage: {
      /** @description This page. */
      items: components['schemas']['ListedPower'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    /** @description An effect that can be given by name. */
    ListedEffect: {
      /** @description Its id in the ruleset. */
      id: string;
      /** @description Its name. */
      name: string;
      /** @description What it does, in a line. */
      description: string | null;
      /** @description What must be chosen with it. */
      choose: components['schemas']['TraitChoice'] | null;
      /** @description The numbers that it changes: modifiers as the ruleset document writes them. */
      modifiers: {
        [key: string]: unknown;
      }[];
      /** @description What it rules out. One of `act`, `move`, `hurry`, `defend` or `cast`. */
      forbids: ('act' | 'move' | 'hurry' | 'defend' | 'cast')[];
      /** @description The rounds that it lasts. */
      rounds: number | null;
      /** @description The minutes that it lasts. */
      minutes: number | null;
      /** @description Whether it ends with the first action that it changes. */
      untilUsed: boolean;
    };
    ListedEffectPage: {
      /** @description This page. */
      items: components['schemas']['ListedEffect'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    GearPage: {
      /** @description This page. */
      items: components['schemas']['Gear'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    /** @description Something that a character can roll. */
    RatedTrait: {
      /** @description Send it as `trait`. */
      name: string;
      /** @description Its rating, before wounds, gear and effects. */
      rating: string;
    };
    RatedTraitPage: {
      /** @description This page. */
      items: components['schemas']['RatedTrait'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    RollInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
      ruleset?: string;
      /**
       * @description Who sees it: every member (the default), you and the game master, or only the game master. One of `public`, `private` or `blind`.
       * @enum {string}
       */
      visibility?: 'public' | 'private' | 'blind';
      /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
      purpose?: string;
      /**
       * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /** @description Bonuses and penalties. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description All the actions of this round. Each after the first takes a die off. */
      actions?: number;
      /** @description Points spent on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /**
       * @description Dice as people type them, such as `4D+2`, `4D+2 dodge` or `2d10+3`.
       * @example 4D+2
       */
      dice: string;
      /** @description Real dice in draw order: the wild die and its further throws, the plain dice, the bought dice. A wrong count is refused. */
      faces?: number[];
    };
    BatchedRollInput: {
      /** @description Real dice in draw order: the wild die and its further throws, the plain dice, the bought dice. A wrong count is refused. */
      faces?: number[];
      /** @description What this roll is for, in place of the request’s `label`. */
      label?: string;
      /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
      purpose?: string;
      /**
       * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /** @description Bonuses and penalties. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description All the actions of this round. Each after the first takes a die off. */
      actions?: number;
      /** @description Points spent on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /**
       * @description Dice as people type them, such as `4D+2`, `4D+2 dodge` or `2d10+3`.
       * @example 4D+2
       */
      dice: string;
      /** @description A built-in game, in place of the batch’s. */
      ruleset?: string;
    };
    RollBatchInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
      ruleset?: string;
      /**
       * @description Who sees it: every member (the default), you and the game master, or only the game master. One of `public`, `private` or `blind`.
       * @enum {string}
       */
      visibility?: 'public' | 'private' | 'blind';
      /** @description Rolled in this order. */
      rolls: components['schemas']['BatchedRollInput'][];
    };
    /** @description Several rolls of one log entry. */
    RollBatch: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description In the order of the request. */
      items: components['schemas']['Roll'][];
    };
    /** @description Give one of `characterPoints`, `reroll` and `wildOne`. */
    AmendInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description How many more dice to buy. */
      characterPoints?: number;
      /** @description Spends luck to throw everything again. */
      reroll?: boolean;
      /**
       * @description The game master’s ruling on a wild 1. One of `cancel`, `complicate` or `ignore`.
       * @enum {string}
       */
      wildOne?: 'cancel' | 'complicate' | 'ignore';
      /** @description Real dice in draw order: the wild die and its further throws, the plain dice, the bought dice. A wrong count is refused. */
      faces?: number[];
    };
    /** @description What a notation means. */
    ParsedDice: {
      /** @description The game it was read under. */
      ruleset: string;
      /** @description How the service writes it. */
      code: string;
      /** @description What would be thrown. */
      pool: components['schemas']['Pool'];
      /** @description Pips and flat modifiers. */
      bonus: number;
      /** @description The words after the dice. */
      label: string | null;
      /** @description Remarks on how it was read. */
      notes: string[];
      /** @description The meaning in words. */
      text: string;
      /** @description The same: nothing here is secret. */
      publicText: string;
    };
    RollPage: {
      /** @description This page. */
      items: components['schemas']['Roll'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    CheckInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
      ruleset?: string;
      /**
       * @description Who sees it: every member (the default), you and the game master, or only the game master. One of `public`, `private` or `blind`.
       * @enum {string}
       */
      visibility?: 'public' | 'private' | 'blind';
      /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
      purpose?: string;
      /**
       * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /** @description Bonuses and penalties. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description All the actions of this round. Each after the first takes a die off. */
      actions?: number;
      /** @description Points spent on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /**
       * @description Dice as people type them, such as `4D+2`, `4D+2 dodge` or `2d10+3`.
       * @example 4D+2
       */
      dice: string;
      /** @description Real dice in draw order: the wild die and its further throws, the plain dice, the bought dice. A wrong count is refused. */
      faces?: number[];
      /** @description A number, or a name on the game’s ladder such as `Moderate`. */
      difficulty: number | string;
    };
    /** @description A roll against a difficulty. The outcome is null while the roll is hidden. */
    Check: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The roll. */
      roll: components['schemas']['Roll'];
      /** @description The number to reach. */
      difficulty: number | null;
      /** @description Whether it succeeded. */
      success: boolean | null;
      /** @description The total less the difficulty. */
      margin: number | null;
      /** @description What the game calls a success by that margin, such as `solid`. */
      degree: string | null;
      /** @description Whether the result is kept from this viewer. */
      hidden: boolean;
    };
    /** @description Either `dice`, or a `character` and a `trait`. A character pays its points from its sheet. */
    PartyInput: {
      /** @description Real dice in draw order: the wild die and its further throws, the plain dice, the bought dice. A wrong count is refused. */
      faces?: number[];
      /** @description What this roll is for, in place of the request’s `label`. */
      label?: string;
      /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
      purpose?: string;
      /**
       * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /** @description Bonuses and penalties. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description All the actions of this round. Each after the first takes a die off. */
      actions?: number;
      /** @description Points spent on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description In place of `dice`: the character who rolls, with its wounds, effects and gear. */
      character?: string;
      /** @description What that character rolls. */
      trait?: string;
      /** @description Places a skill that the game does not list, or tells two of one name apart. */
      attribute?: string;
      /** @description The attribute that the skill’s own dice are added to, in place of its usual one. */
      basedOn?: string;
      /** @description Any of the ruleset’s `situations`, such as `hostile`. Two of one `group` do not mix. */
      situations?: string[];
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /**
       * @description Dice as people type them, such as `4D+2`, `4D+2 dodge` or `2d10+3`.
       * @example 4D+2
       */
      dice?: string;
      /** @description What the chat line calls this party. */
      name?: string;
      /** @description Spends luck to win, in a game that has it. Both rolls are still made, and cannot be amended. If both parties spend it, the dice decide. A party that gives `dice` pays from no sheet. */
      luck?: boolean;
    };
    ContestInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
      ruleset?: string;
      /**
       * @description Who sees it: every member (the default), you and the game master, or only the game master. One of `public`, `private` or `blind`.
       * @enum {string}
       */
      visibility?: 'public' | 'private' | 'blind';
      /** @description The party that starts it, and rolls first. */
      first: components['schemas']['PartyInput'];
      /** @description The party that resists. */
      second: components['schemas']['PartyInput'];
    };
    /** @description Two rolls against each other. The outcome is null while they are hidden. */
    Contest: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The first party’s roll. */
      first: components['schemas']['Roll'];
      /** @description The second party’s roll. */
      second: components['schemas']['Roll'];
      /**
       * @description Who won. One of `first`, `second` or `tie`.
       * @enum {string|null}
       */
      winner: 'first' | 'second' | 'tie' | null;
      /** @description The winner’s lead; null if luck won. */
      margin: number | null;
      /** @description Whether the result is kept from this viewer. */
      hidden: boolean;
    };
    DamageInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
      ruleset?: string;
      /**
       * @description Who sees it: every member (the default), you and the game master, or only the game master. One of `public`, `private` or `blind`.
       * @enum {string}
       */
      visibility?: 'public' | 'private' | 'blind';
      /** @description The blow. */
      damage: components['schemas']['AmountInput'];
      /** @description What resists it; with hit points, the armor. 0 by default. */
      resistance?: components['schemas']['AmountInput'];
      /** @description The target’s wound level before the blow; unhurt by default. */
      wound?: string;
      /** @description Whether it comes from a stun weapon. */
      stun?: boolean;
      /** @description With hit points or Body Points: those the target has left. Without this or the maximum, the answer has no `severity` or `wound`. */
      hitPoints?: number;
      /** @description With hit points or Body Points: the target’s maximum. */
      maxHitPoints?: number;
    };
    /** @description What a blow does. The outcome is null while it is hidden. */
    Damage: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The damage less the resistance. */
      margin: number | null;
      /** @description The wound level of this blow alone. */
      severity: string | null;
      /** @description The wound level afterwards. */
      wound: string | null;
      /** @description Only in a game with hit points or Body Points. */
      hitPointsLost: number | null;
      /** @description Those left, if the request said how many there were. */
      hitPoints: number | null;
      /** @description How long a stun leaves the target unconscious, if it does. */
      minutesUnconscious: number | null;
      /** @description Damage, then resistance, of those that were rolled. */
      rolls: components['schemas']['Roll'][];
      /** @description Whether the result is kept from this viewer. */
      hidden: boolean;
    };
    AwardInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description What to give. Luck and magic stop at their maximum. */
      points?: components['schemas']['PointsInput'];
      /** @description Cash to give, as far as the sheet has room for it. It is a number of the game’s smallest coin. */
      cash?: number;
      /** @description What they were earned by. */
      reason?: string;
    };
    AdvanceInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /** @description An attribute, a skill, or a specialization such as `firearms: pistols`. It may be new to the sheet. */
      trait: string;
      /** @description Places a new skill that the game does not list, or tells two of one name apart. */
      attribute?: string;
      /** @description False makes an extranormal skill dearer, in a game that says so. True by default. */
      teacher?: boolean;
    };
    /** @description What came of raising a trait. */
    Advanced: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The sheet afterwards; null for a healer who may not read it. */
      character: components['schemas']['Character'] | null;
      /** @description What was rolled, in order. */
      rolls: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
      /** @description The trait’s name. */
      trait: string;
      /** @description Its rating before. */
      from: string;
      /** @description Its rating now. */
      to: string;
      /** @description The points paid, less any that came back. */
      cost: number;
      /** @description The points that came back. */
      refund: number;
      /** @description Whether the limit roll denied the raise and capped the attribute for good. */
      capped: boolean;
    };
    BuyOptionInput: {
      /** @description One of the game’s options. It may carry its detail, as in `Enemy: the Baron`. */
      name: string;
      /** @description Such as whom or what it is about. */
      detail?: string;
      /** @description The trait that it is for, if it asks for one. */
      trait?: string;
      /** @description The traits that it is for, if it asks for several. */
      traits?: string[];
      /** @description The rank to reach: by default one more, and 0 to be rid of it. */
      rank?: number;
    };
    /** @description What came of buying an option, or of learning a power. */
    Trained: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The sheet afterwards; null for a healer who may not read it. */
      character: components['schemas']['Character'] | null;
      /** @description What was rolled, in order. */
      rolls: components['schemas']['Roll'][];
      /** @description What became of real dice that were not used. Empty while the result is hidden. */
      notes: string[];
      /** @description The points paid. Below 0, they were gained. */
      cost: number;
    };
    LearnPowerInput: {
      /** @description One of the game’s powers. */
      name: string;
    };
    /** @description One line of a character’s history. */
    Advancement: {
      /** @description The trait’s name. */
      trait: string;
      /**
       * @description What kind of trait it is. One of `attribute`, `skill` or `specialization`.
       * @enum {string}
       */
      kind: 'attribute' | 'skill' | 'specialization';
      /** @description Its rating before. */
      from: string;
      /** @description Its rating afterwards. */
      to: string;
      /** @description The points paid, less any that came back. */
      cost: number;
      /** @description The points that came back. */
      refund: number;
      /** @description Whether the limit roll denied the raise and capped the attribute for good. */
      capped: boolean;
      /**
       * Format: date-time
       * @description When it happened.
       */
      at: string;
      /** @description The id of the member who asked for it. */
      member: string;
      /** @description Its entry in the log. */
      logIndex: number;
    };
    AdvancementPage: {
      /** @description This page. */
      items: components['schemas']['Advancement'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    /** @description The price of raising one trait by one step. */
    AdvancementOption: {
      /** @description The trait’s name. */
      trait: string;
      /**
       * @description What kind of trait it is. One of `attribute`, `skill` or `specialization`.
       * @enum {string}
       */
      kind: 'attribute' | 'skill' | 'specialization';
      /** @description Its rating before. */
      from: string;
      /** @description Its rating afterwards. */
      to: string;
      /** @description The points paid, less any that came back. */
      cost: number;
      /** @description The attribute that it is, or rests on. */
      attribute: string;
      /** @description Whether nothing stands in the way and the character has the points. */
      affordable: boolean;
      /** @description What stands in the way, however many points there are. */
      blocked: string | null;
    };
    AdvancementOptionPage: {
      /** @description This page. */
      items: components['schemas']['AdvancementOption'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    /** @description One command, and what came of it. While it is `hidden` from the viewer, they get its leaf and a summary. */
    LogEntry: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description Its place in the log, from 0. */
      index: number;
      /**
       * Format: date-time
       * @description When it was made.
       */
      at: string;
      /** @description The id of its sender. */
      member: string;
      /**
       * @description Who may read it, until the game master reveals it. One of `public`, `private` or `blind`.
       * @enum {string}
       */
      visibility: 'public' | 'private' | 'blind';
      /** @description Whether its body is kept from this viewer. */
      hidden: boolean;
      /** @description Whether the game master has opened it to every member. */
      revealed: boolean;
      /** @description Whether a later entry undid it. */
      undone: boolean;
      /** @description The command; null while hidden. */
      kind: string | null;
      /** @description Under `Act-As`, the member whose key was used; null while hidden. */
      via: string | null;
      /**
       * @description What happened, each as `{type, …}`. While hidden, only what is safe to show.
       * @example [
       *       {
       *         "type": "round-started",
       *         "round": 2
       *       }
       *     ]
       */
      events: {
        [key: string]: unknown;
      }[];
      /** @description Its rolls. */
      rolls: components['schemas']['Roll'][];
      /** @description The leaf, as the exact text that the tree hashes. */
      leaf: string;
      /** @description The body, as the exact text that `bodyHash` covers; null while hidden. */
      body: string | null;
    };
    LogEntryPage: {
      /** @description This page. */
      items: components['schemas']['LogEntry'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    Commitment: {
      /** @description The hash of your waiting server seed. Send it as `commitment` with your next roll. */
      commitment: string;
      /** @description The entry that published it. */
      index: number;
    };
    Checkpoint: {
      /** @description The key that the checkpoint is signed with. */
      verifierKey: string;
      /** @description A signed note of the log’s name, size and root hash. */
      checkpoint: string;
      /** @description How many entries it covers. */
      size: number;
    };
    /** @description An RFC 6962 proof that the log has only grown, with the checkpoint that it leads to. */
    Consistency: {
      /** @description The older size. */
      from: number;
      /** @description The hashes of the proof, in hex. */
      proof: string[];
      /** @description The newer size. */
      to: number;
      /** @description The key that the checkpoint is signed with. */
      verifierKey: string;
      /** @description The signed checkpoint of the newer size. */
      checkpoint: string;
    };
    /** @description How one size of die has fallen. */
    DieStatistics: {
      /** @description Its sides. */
      sides: number;
      /** @description How often it was thrown. */
      count: number;
      /** @description How often each face came up, from 1 upwards. */
      faces: number[];
      /** @description The average face. */
      mean: number;
      /** @description The average of a fair die. */
      expectedMean: number;
      /** @description Pearson’s chi-square against equally likely faces. */
      chiSquare: number;
      /** @description One less than the sides. */
      degreesOfFreedom: number;
      /** @description How often fair dice look at least this uneven; null below five throws a face. */
      pValue: number | null;
      /** @description What that means, for a player. */
      text: string;
    };
    /** @description The dice that the server threw and you may see. Chosen seeds and real dice are left out. */
    Statistics: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The id of the member, if one was asked for. */
      member: string | null;
      /** @description By size, smallest first. */
      dice: components['schemas']['DieStatistics'][];
    };
    Revealed: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The index of the entry that records the reveal; the last, if it took several. */
      index: number;
      /** @description The entries that every member can now read. */
      reveals: number[];
      /** @description Whether more entries are hidden than one call reveals. If so, call again. */
      more: boolean;
    };
    IncludedLeaf: {
      /** @description The text of the leaf. */
      leaf: string;
      /** @description Its path to the root, in hex. */
      inclusion: string[];
    };
    /** @description An RFC 6962 proof that the log has only grown. */
    Growth: {
      /** @description The older size. */
      from: number;
      /** @description The hashes of the proof, in hex. */
      proof: string[];
    };
    LaterAmendment: {
      /** @description The position of the replaced roll in its entry, from 0. */
      roll: number;
      /** @description The entry that replaced it. */
      index: number;
    };
    /** @description What later entries did to an entry. It is not signed: only an export proves it. */
    Afterwards: {
      /** @description Whether its command was undone. */
      undone: boolean;
      /** @description Its rolls that were replaced. */
      amended: components['schemas']['LaterAmendment'][];
    };
    /** @description All that is needed to check one entry offline. */
    Receipt: {
      /** @description The key that the checkpoint is signed with. */
      verifierKey: string;
      /** @description A signed note of the log’s name, size and root hash. */
      checkpoint: string;
      /** @description `wild-die-receipt/1`. */
      format: string;
      /** @description The text of the entry’s leaf. */
      leaf: string;
      /** @description The text of its body; null while it is hidden from you. */
      body: string | null;
      /** @description The leaf’s path to the root, in hex. */
      inclusion: string[];
      /** @description The entry that published its commitment. */
      committedIn: components['schemas']['IncludedLeaf'] | null;
      /** @description For an amendment, the receipt of the roll before it. */
      amended?: components['schemas']['Receipt'];
      /** @description Present if `since` was given. */
      consistency?: components['schemas']['Growth'];
      /** @description Present if the entry has since been undone or amended. */
      afterwards?: components['schemas']['Afterwards'];
    };
    VerificationStep: {
      /**
       * @description What was checked. One of `format`, `signature`, `tree`, `bodies`, `seeds`, `dice`, `history` or `replay`.
       * @enum {string}
       */
      name: 'format' | 'signature' | 'tree' | 'bodies' | 'seeds' | 'dice' | 'history' | 'replay';
      /**
       * @description A step is skipped after a failure, or if it needs a hidden body. One of `passed`, `failed` or `skipped`.
       * @enum {string}
       */
      status: 'passed' | 'failed' | 'skipped';
      /** @description The finding in words. */
      detail: string;
    };
    /** @description The service’s own check of a receipt. To trust nobody, check the receipt yourself. */
    Verification: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description Whether every step that could be checked holds. */
      valid: boolean;
      /**
       * @description How much it proves; null if it is invalid or has no dice. One of `hidden`, `entered`, `seed`, `tamper-evident` or `provably-fair`.
       * @enum {string|null}
       */
      fairness: 'hidden' | 'entered' | 'seed' | 'tamper-evident' | 'provably-fair' | null;
      /** @description Each step. */
      checks: components['schemas']['VerificationStep'][];
    };
    /** @description Whoever has the link can read this one entry, for as long as its sharer can. */
    Share: {
      /** @description The verifier page, opened on this entry. */
      url: string;
      /** @description The receipt itself. */
      receiptUrl: string;
      /** @description The secret part of both. */
      token: string;
    };
    /** @description Lets a browser’s EventSource connect, which cannot send a key in a header. */
    EventTicket: {
      /** @description The stream, starting from now. Change its `after`, or add `encounter`. */
      url: string;
      /** @description The secret part of the URL. It opens the stream and nothing else. */
      ticket: string;
      /**
       * Format: date-time
       * @description It opens no new stream after this. One that is open stays open.
       */
      expiresAt: string;
    };
    NewWebhookInput: {
      /** @description Where to post: a public `http` or `https` address. */
      url: string;
      /** @description It gets what this member may see, by id, external id or name; by default, what is public. */
      member?: string;
      /** @description Only entries of these kinds, such as `roll`, or with these events, such as `turn-started` and `choice-asked`. */
      types?: string[];
      /**
       * @description The body; `standard` by default. `discord` posts `publicText`. One of `standard` or `discord`.
       * @enum {string}
       */
      format?: 'standard' | 'discord';
      /** @description A secret of your own, so that one serves many webhooks: `whsec_` and 24 to 64 bytes in base64. */
      secret?: string;
      /** @description The last index that you have seen, or -1 for the whole log. By default it starts now. */
      after?: number;
    };
    WebhookWithSecret: {
      /** @description Its id. */
      id: string;
      /** @description Where it posts. */
      url: string;
      /**
       * @description The body that it posts. One of `standard` or `discord`.
       * @enum {string}
       */
      format: 'standard' | 'discord';
      /** @description The id of the member whose view it gets; null for what is public. */
      member: string | null;
      /** @description The kinds and events that it is for; null for all. */
      types: string[] | null;
      /** @description The id of the game master who made it, or resumed it last. */
      owner: string;
      /**
       * @description How it stands. One of `active`, `retrying` or `disabled`.
       * @enum {string}
       */
      status: 'active' | 'retrying' | 'disabled';
      /**
       * @description Why it is disabled. One of `failing`, `gone`, `member-left`, `owner-lost-access` or `restored`.
       * @enum {string|null}
       */
      disabledReason: 'failing' | 'gone' | 'member-left' | 'owner-lost-access' | 'restored' | null;
      /** @description The last entry that it has delivered or passed over. */
      after: number;
      /** @description The entries that it has yet to look at. */
      backlog: number;
      /** @description Its failed attempts in a row. */
      failures: number;
      /**
       * Format: date-time
       * @description When it tries again, while it is retrying.
       */
      nextAttemptAt: string | null;
      /** @description What went wrong last. A later success does not clear it. */
      lastError: string | null;
      /**
       * Format: date-time
       * @description When that was.
       */
      lastErrorAt: string | null;
      /**
       * Format: date-time
       * @description When it last delivered.
       */
      lastDeliveredAt: string | null;
      /**
       * Format: date-time
       * @description When it was made.
       */
      createdAt: string;
      /** @description It signs every message, and is shown once: a repeated request gets null. */
      secret: string | null;
    };
    /** @description An address that the log’s entries are posted to, in order. */
    Webhook: {
      /** @description Its id. */
      id: string;
      /** @description Where it posts. */
      url: string;
      /**
       * @description The body that it posts. One of `standard` or `discord`.
       * @enum {string}
       */
      format: 'standard' | 'discord';
      /** @description The id of the member whose view it gets; null for what is public. */
      member: string | null;
      /** @description The kinds and events that it is for; null for all. */
      types: string[] | null;
      /** @description The id of the game master who made it, or resumed it last. */
      owner: string;
      /**
       * @description How it stands. One of `active`, `retrying` or `disabled`.
       * @enum {string}
       */
      status: 'active' | 'retrying' | 'disabled';
      /**
       * @description Why it is disabled. One of `failing`, `gone`, `member-left`, `owner-lost-access` or `restored`.
       * @enum {string|null}
       */
      disabledReason: 'failing' | 'gone' | 'member-left' | 'owner-lost-access' | 'restored' | null;
      /** @description The last entry that it has delivered or passed over. */
      after: number;
      /** @description The entries that it has yet to look at. */
      backlog: number;
      /** @description Its failed attempts in a row. */
      failures: number;
      /**
       * Format: date-time
       * @description When it tries again, while it is retrying.
       */
      nextAttemptAt: string | null;
      /** @description What went wrong last. A later success does not clear it. */
      lastError: string | null;
      /**
       * Format: date-time
       * @description When that was.
       */
      lastErrorAt: string | null;
      /**
       * Format: date-time
       * @description When it last delivered.
       */
      lastDeliveredAt: string | null;
      /**
       * Format: date-time
       * @description When it was made.
       */
      createdAt: string;
    };
    WebhookPage: {
      /** @description This page. */
      items: components['schemas']['Webhook'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    ResumeWebhookInput: {
      /** @description Goes on after this index, to skip or repeat entries. By default it goes on where it stopped. */
      after?: number;
    };
    TotalChance: {
      /** @description A total, or the lowest of `step` totals. */
      total: number;
      /** @description Its chance, from 0 to 1. */
      probability: number;
      /** @description The chance of this total or more. */
      atLeast: number;
    };
    /** @description A roll as it would be thrown. */
    DescribedRoll: {
      /** @description What would be rolled, after modifiers. */
      code: string;
      /** @description What would be thrown. */
      pool: components['schemas']['Pool'];
      /** @description Pips and flat modifiers. */
      bonus: number;
      /** @description Every bonus and penalty. */
      modifiers: components['schemas']['Modifier'][];
      /** @description Remarks on how the request was read. */
      notes: string[];
    };
    RungChance: {
      /** @description Its name on the ladder. */
      name: string;
      /** @description Its number. */
      difficulty: number;
      /** @description The chance of success against it. */
      probability: number;
    };
    /** @description The exact odds of one roll. */
    Odds: {
      /** @description The mean total. */
      mean: number;
      /** @description From the lowest up, without the totals that cannot come up. */
      distribution: components['schemas']['TotalChance'][];
      /** @description How many totals each row covers: 1, unless that would take over 2000 rows. */
      step: number;
      /** @description The chance of a total beyond the last row. The rows of exploding dice stop once it is below 1e-13. */
      tail: number;
      /** @description The game it would be rolled under. */
      ruleset: string;
      /** @description The roll that was asked about. */
      roll: components['schemas']['DescribedRoll'];
      /** @description The difficulty as a number. */
      difficulty: number | null;
      /** @description The chance of success, from 0 to 1, by the game’s rule for ties. Null without a difficulty. */
      probability: number | null;
      /** @description The same in lowest terms, such as `1/6`; `0/1` is impossible and `1/1` certain. Null past 30 dice, not counting bought ones, or for a difficulty over 200 explosions away. Very large dice reach the limit sooner. */
      fraction: string | null;
      /** @description The chance of a complication. */
      complication: number;
      /** @description The chance against each named difficulty. */
      ladder: components['schemas']['RungChance'][];
      /** @description One line for a chat window. */
      text: string;
      /** @description The same, unless it would give away a sheet that is not open. */
      publicText: string;
    };
    OddsInput: {
      /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
      ruleset?: string;
      /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
      purpose?: string;
      /**
       * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /** @description Bonuses and penalties. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description All the actions of this round. Each after the first takes a die off. */
      actions?: number;
      /** @description Points spent on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description In place of `dice`: the character who rolls, with its wounds, effects and gear. */
      character?: string;
      /** @description What that character rolls. */
      trait?: string;
      /** @description Places a skill that the game does not list, or tells two of one name apart. */
      attribute?: string;
      /** @description The attribute that the skill’s own dice are added to, in place of its usual one. */
      basedOn?: string;
      /** @description Any of the ruleset’s `situations`, such as `hostile`. Two of one `group` do not mix. */
      situations?: string[];
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /**
       * @description Dice as people type them, such as `4D+2`, `4D+2 dodge` or `2d10+3`.
       * @example 4D+2
       */
      dice?: string;
      /**
       * @description A number, or a name on the game’s ladder.
       * @example 15
       */
      difficulty?: number | string;
      /** @description What the roll is called in `text`. */
      label?: string;
    };
    /** @description A roll from a sheet. */
    SheetRollInput: {
      /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
      purpose?: string;
      /**
       * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /** @description Bonuses and penalties. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description All the actions of this round. Each after the first takes a die off. */
      actions?: number;
      /** @description Points spent on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description In place of `dice`: the character who rolls, with its wounds, effects and gear. */
      character?: string;
      /** @description What that character rolls. */
      trait?: string;
      /** @description Places a skill that the game does not list, or tells two of one name apart. */
      attribute?: string;
      /** @description The attribute that the skill’s own dice are added to, in place of its usual one. */
      basedOn?: string;
      /** @description Any of the ruleset’s `situations`, such as `hostile`. Two of one `group` do not mix. */
      situations?: string[];
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
    };
    /** @description What may be done to one roll of two. */
    RollOptionsInput: {
      /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
      purpose?: string;
      /**
       * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /** @description Bonuses and penalties. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description All the actions of this round. Each after the first takes a die off. */
      actions?: number;
      /** @description Points spent on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
    };
    /** @description The exact odds of a contest. `probability`, `secondWins` and `tie` add up to 1. */
    ContestOdds: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The game it would be rolled under. */
      ruleset: string;
      /** @description The first party’s roll. */
      first: components['schemas']['DescribedRoll'];
      /** @description The second party’s roll. */
      second: components['schemas']['DescribedRoll'];
      /** @description The chance that the first party wins. */
      probability: number;
      /** @description The chance that the second party wins. */
      secondWins: number;
      /** @description The chance that nobody wins: 0 in a game that gives ties to one party. */
      tie: number;
      /** @description The chance of equal totals, whoever that favors. */
      equalTotals: number;
      /** @description The mean of the first total less the second. */
      meanMargin: number;
    };
    ContestOddsInput: {
      /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
      ruleset?: string;
      /**
       * @description What a wild 1 does in both rolls, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /**
       * @description The first party’s dice, or the JSON of `firstSheet`.
       * @example 4D+2
       */
      first?: string;
      /**
       * @description The second party’s dice, or the JSON of `secondSheet`.
       * @example 3D+1
       */
      second?: string;
      /** @description In place of `first`: a `character` and a `trait`. */
      firstSheet?: components['schemas']['SheetRollInput'];
      /** @description In place of `second`: a `character` and a `trait`. */
      secondSheet?: components['schemas']['SheetRollInput'];
      /** @description Points, actions and modifiers for the first party. */
      firstOptions?: components['schemas']['RollOptionsInput'];
      /** @description Points, actions and modifiers for the second party. */
      secondOptions?: components['schemas']['RollOptionsInput'];
    };
    WoundChance: {
      /** @description The id of a wound level. */
      wound: string;
      /** @description Its chance, from 0 to 1. */
      probability: number;
    };
    /** @description The chance of each total. */
    Totals: {
      /** @description The mean total. */
      mean: number;
      /** @description From the lowest up, without the totals that cannot come up. */
      distribution: components['schemas']['TotalChance'][];
      /** @description How many totals each row covers: 1, unless that would take over 2000 rows. */
      step: number;
      /** @description The chance of a total beyond the last row. The rows of exploding dice stop once it is below 1e-13. */
      tail: number;
    };
    /** @description The exact odds of a blow. Levels go from the lightest up, without the impossible ones. */
    DamageOdds: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The game it would be rolled under. */
      ruleset: string;
      /** @description Null for a known total. */
      damage: components['schemas']['DescribedRoll'] | null;
      /** @description Null for a known total. */
      resistance: components['schemas']['DescribedRoll'] | null;
      /** @description The level afterwards. A game with hit points needs `hitPoints` for it. */
      outcomes: components['schemas']['WoundChance'][];
      /** @description The level of this blow alone. */
      severities: components['schemas']['WoundChance'][];
      /** @description Only in a game with hit points or Body Points. */
      hitPointsLost: components['schemas']['Totals'] | null;
    };
    DamageOddsInput: {
      /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
      ruleset?: string;
      /**
       * @description What a wild 1 does in both rolls, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /**
       * @description The damage dice. A number alone is a total, unless the game’s ratings are numbers.
       * @example 5D
       */
      damage?: string;
      /**
       * @description The resistance dice, or a number for flat armor. Nothing resists by default.
       * @example 3D
       */
      resistance?: string;
      /** @description Damage that is already known, in place of `damage`. */
      damageTotal?: number;
      /** @description A resistance that is already known, in place of `resistance`. */
      resistanceTotal?: number;
      /** @description Points, actions and modifiers for the damage. */
      damageOptions?: components['schemas']['RollOptionsInput'];
      /** @description Points, actions and modifiers for the resistance. */
      resistanceOptions?: components['schemas']['RollOptionsInput'];
      /** @description The target’s level before the blow. */
      wound?: string;
      /** @description Whether it is a stun weapon. */
      stun?: boolean;
      /** @description The target’s hit points or Body Points before the blow. */
      hitPoints?: number;
      /** @description Their maximum. By default `hitPoints`. */
      maxHitPoints?: number;
    };
    ChartInput: {
      /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
      ruleset?: string;
      /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
      purpose?: string;
      /**
       * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
       * @enum {string}
       */
      wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /** @description Bonuses and penalties. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description All the actions of this round. Each after the first takes a die off. */
      actions?: number;
      /** @description Points spent on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /**
       * @description A pool, with a label if you like: `4D+2 dodge`. Repeat it for each one.
       * @example [
       *       "3D6",
       *       "4D6",
       *       "6D6"
       *     ]
       */
      dice: string[];
      /**
       * @description The difficulty to mark.
       * @example 15
       */
      difficulty?: number | string;
      /**
       * @description By default the picture follows the reader’s preference. One of `auto`, `light` or `dark`.
       * @enum {string}
       */
      theme?: 'auto' | 'light' | 'dark';
    };
    /**
     * @description The range of the attack. One of `melee`, `point-blank`, `short`, `medium` or `long`.
     * @enum {string}
     */
    AttackRange: 'melee' | 'point-blank' | 'short' | 'medium' | 'long';
    /** @description The same attack, with one thing changed. */
    AttackAlternative: {
      /** @description The chance to hit, from 0 to 1. */
      hit: number | null;
      /** @description The target’s level afterwards, misses included. For a vehicle, harm to those aboard is left out. */
      outcomes: components['schemas']['WoundChance'][] | null;
      /** @description The chance that the target cannot act afterwards, counting any roll to stay conscious. For a vehicle, that it is destroyed. */
      out: number | null;
      /** @description Misses included. Only in a game with hit points or Body Points. */
      meanHitPointsLost: number | null;
      /** @description Only for a vehicle: the chance that it loses anything. In Mini Six a part may be hit while the level stays. */
      damaged: number | null;
      /** @description The chance that the target’s shields drop. Null where none meet the attack. */
      shieldsDrop: number | null;
      /** @description Only for a tractor beam: the chance that it hits and takes hold. */
      caught: number | null;
      /** @description `character-point` or `hero-point` for one more, `fate-point`, `luck`, or a defense such as `dodge`. */
      change: string;
      /** @description The id of the combatant whose choice it is. */
      combatant: string;
    };
    /** @description The exact odds of one attack, if nobody spends a point after seeing a roll. */
    AttackOdds: {
      /** @description The chance to hit, from 0 to 1. */
      hit: number | null;
      /** @description The target’s level afterwards, misses included. For a vehicle, harm to those aboard is left out. */
      outcomes: components['schemas']['WoundChance'][] | null;
      /** @description The chance that the target cannot act afterwards, counting any roll to stay conscious. For a vehicle, that it is destroyed. */
      out: number | null;
      /** @description Misses included. Only in a game with hit points or Body Points. */
      meanHitPointsLost: number | null;
      /** @description Only for a vehicle: the chance that it loses anything. In Mini Six a part may be hit while the level stays. */
      damaged: number | null;
      /** @description The chance that the target’s shields drop. Null where none meet the attack. */
      shieldsDrop: number | null;
      /** @description Only for a tractor beam: the chance that it hits and takes hold. */
      caught: number | null;
      /** @description The encounter’s id. */
      encounter: string;
      /** @description The attacker’s id. */
      attacker: string;
      /** @description The target’s id. */
      target: string;
      /** @description The weapon’s name. */
      weapon: string;
      /** @description The id of the vehicle that the weapon is mounted on. */
      from: string | null;
      /** @description With several `guns`: the chance that they fire as one. The other figures allow for it. */
      linked: number | null;
      /** @description The chance of a pilot who fires to keep control. Null without that roll, or if the vehicle is hidden. */
      keepsControl: number | null;
      /** @description The range of the attack. One of `melee`, `point-blank`, `short`, `medium` or `long`. */
      range: components['schemas']['AttackRange'];
      /** @description The defense that the question named, unless the target already keeps it up. */
      defense: string | null;
      /** @description The roll to hit. Null where luck buys the success. */
      roll: components['schemas']['DescribedRoll'] | null;
      /** @description Null where it hangs on a defense that is yet to be rolled, or is secret. */
      targetNumber: number | null;
      /** @description The parts that add up to `targetNumber`, starting with its base. */
      targetReasons: components['schemas']['Modifier'][] | null;
      /** @description Whether anything is kept from the caller. For a hidden target, `hit` is the chance against an ordinary one, with the conditions and the dodge that the table has seen. A hidden vehicle is taken to be the attacker’s size, and a hidden pilot’s dodge is not listed. Every figure is null against a secret dodge or spell, or a hidden sheet’s static defense. */
      hidden: boolean;
      /** @description What each point and each defense at hand would change. */
      alternatives: components['schemas']['AttackAlternative'][];
      /** @description One line for a chat window. */
      text: string;
      /** @description A line for the whole table. It has figures only if every sheet behind them is open, and no combatant is secret. */
      publicText: string;
    };
    AttackOddsInput: {
      /** @description Points spent beforehand, on one more die each. */
      characterPoints?: number;
      /** @description Spends the point that doubles the rating. */
      fatePoint?: boolean;
      /** @description Points spent on a flat bonus each, in a game that has them. */
      heroPoints?: number;
      /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
      using?: string[];
      /** @description Bonuses and penalties beyond those of the rules. */
      modifiers?: components['schemas']['ModifierInput'][];
      /** @description An id or a name. By default, the active combatant. */
      attacker?: string;
      /** @description From the attacker’s gear, or `unarmed`. By default, the one in hand. A gunner or a pilot may name a mounted one, and has the first that is ready by default. */
      weapon?: string;
      /**
       * @description By default `melee` for a hand weapon, and otherwise `short`. One of `melee`, `point-blank`, `short`, `medium` or `long`.
       * @enum {string}
       */
      range?: 'melee' | 'point-blank' | 'short' | 'medium' | 'long';
      /** @description In place of `range`: how far away the target is. Beyond the weapon’s reach it is refused. */
      distance?: number;
      /** @description Cover or poor light, as a percentage below 100. It counts as the game’s highest step that it reaches. */
      cover?: number;
      /** @description The quarter of a ship that is hit: `fore`, `aft`, `port` or `starboard`. By default the fore, or as a chase has it. */
      arc?: string;
      /** @description The quarter in which the target lies from a mounted weapon, which must be able to fire there. */
      bearing?: string;
      /** @description How many of a mounted weapon’s guns fire as one, in a game that links them. */
      guns?: number;
      /** @description The target’s defense, from whoever commands it: `dodge`, `parry`, `block`, `full-dodge`, `full-block`, `spell` or `none`. One that already stands is not rolled again. */
      defense?: string;
      /** @description Of a spell defense: what the caster must roll, and what comes off the damage. */
      difficulty?: number | string;
      /** @description What to roll, in place of the weapon’s usual skill. A player may name only a specialization, or a free-form skill under the same attribute. */
      trait?: string;
      /** @description Throws a weapon that could be shot, or throws one from close by. A hand weapon at range is thrown anyway. */
      thrown?: boolean;
      /** @description Takes the whole turn, for an easier hit and more damage. */
      allOut?: boolean;
      /** @description Where to hit, such as `head` or `leg`. */
      calledShot?: string;
      /** @description From the game’s `combat.attackOptions`, such as `trip` or `full-auto`. Two of one `group` do not mix. */
      options?: string[];
      /** @description Sets a weapon with `stunSetting` to stun. A change of setting takes one more action. */
      stun?: boolean;
      /** @description Bonuses and penalties to the damage. */
      damageModifiers?: components['schemas']['ModifierInput'][];
      /** @description From whoever commands the target: spends its fate point on the resistance, if it is hit. */
      resistanceFatePoint?: boolean;
      /** @description Spends luck to succeed without rolling. */
      luck?: boolean;
      /**
       * @description An id or a name.
       * @example Bandit
       */
      target: string;
      /** @description As if the attacker had declared this many actions. */
      actions?: number;
      /** @description Points that the target spends on its `defense`. */
      defenseCharacterPoints?: number;
      /** @description Whether the target doubles its `defense`. */
      defenseFatePoint?: boolean;
    };
    /** @description How a side or a combatant fights, in place of what the request says for everyone. */
    SimulationPlanInput: {
      /**
       * @description How to fight. `plain` attacks once a turn. `cautious`, the default, also defends once between turns: with the best dodge or parry whose mean roll helps, or else a block. `aggressive` never defends, and attacks twice if that leaves 3D. `heroic` is `cautious`, but spends a fate point on each attack, and a character point or luck whenever that could change a result. One of `plain`, `cautious`, `aggressive` or `heroic`.
       * @enum {string}
       */
      tactics?: 'plain' | 'cautious' | 'aggressive' | 'heroic';
      /**
       * @description Whom to attack among the foes within a walk and a weapon’s reach, or else the nearest: `random` (the default), the `weakest` by wound and then by hit points lost, or the `first` to have joined. Where vehicles are among them, a target must be worth half as much as the best. One of `random`, `weakest` or `first`.
       * @enum {string}
       */
      targets?: 'random' | 'weakest' | 'first';
      /**
       * @description The range of shots, by default `short`. Outside `plans` it also sets the sides apart: at the far end of that range for the shortest-ranged shooting weapon in hand, or without one by 1, 2 or 4 Moves. In a plan it holds until someone moves. One of `melee`, `point-blank`, `short`, `medium` or `long`.
       * @enum {string}
       */
      range?: 'melee' | 'point-blank' | 'short' | 'medium' | 'long';
      /** @description In place of `range`: how far from the foes to begin, in the game’s unit. Without either, every weapon reaches. A fighter who cannot attack after a walk throws or shoots another weapon if that is worth half a blow, and otherwise runs. An explosive is thrown if it beats the main weapon and the target is beyond its first zone, and it catches only that target. */
      distance?: number;
      /** @description The percentage of cover against shots, throws and aimed powers. */
      cover?: number;
      /**
       * @description When to flee; `never` by default. `hurt` is over half of the way to being out, in hit points or wound levels. `losing` is when the side has lost half its strength by that measure, and more than its foes. The fighter runs for one turn and leaves on the next, unless it cannot move. A pilot counts as hurt as the vehicle, and takes all aboard along. One of `never`, `hurt`, `losing` or `hurt-or-losing`.
       * @enum {string}
       */
      flees?: 'never' | 'hurt' | 'losing' | 'hurt-or-losing';
      /** @description Whether to cast, and to switch on options that last for rounds, such as Rage. By default true. A fighter casts the power that on average takes out or heals the most, if that beats its weapon and the sheet can pay. An effect counts for up to three rounds, and nobody gets two helpful or two hostile ones. A power is not used if it takes over three rounds to cast, has no difficulty of its own or changes no number. */
      usesPowers?: boolean;
      /** @description A side, or a combatant’s id or name. A vehicle’s plan covers its crew. */
      for: string;
    };
    /** @description Give either `encounter` or `combatants`. */
    SimulationInput: {
      /**
       * @description How to fight. `plain` attacks once a turn. `cautious`, the default, also defends once between turns: with the best dodge or parry whose mean roll helps, or else a block. `aggressive` never defends, and attacks twice if that leaves 3D. `heroic` is `cautious`, but spends a fate point on each attack, and a character point or luck whenever that could change a result. One of `plain`, `cautious`, `aggressive` or `heroic`.
       * @enum {string}
       */
      tactics?: 'plain' | 'cautious' | 'aggressive' | 'heroic';
      /**
       * @description Whom to attack among the foes within a walk and a weapon’s reach, or else the nearest: `random` (the default), the `weakest` by wound and then by hit points lost, or the `first` to have joined. Where vehicles are among them, a target must be worth half as much as the best. One of `random`, `weakest` or `first`.
       * @enum {string}
       */
      targets?: 'random' | 'weakest' | 'first';
      /**
       * @description The range of shots, by default `short`. Outside `plans` it also sets the sides apart: at the far end of that range for the shortest-ranged shooting weapon in hand, or without one by 1, 2 or 4 Moves. In a plan it holds until someone moves. One of `melee`, `point-blank`, `short`, `medium` or `long`.
       * @enum {string}
       */
      range?: 'melee' | 'point-blank' | 'short' | 'medium' | 'long';
      /** @description In place of `range`: how far from the foes to begin, in the game’s unit. Without either, every weapon reaches. A fighter who cannot attack after a walk throws or shoots another weapon if that is worth half a blow, and otherwise runs. An explosive is thrown if it beats the main weapon and the target is beyond its first zone, and it catches only that target. */
      distance?: number;
      /** @description The percentage of cover against shots, throws and aimed powers. */
      cover?: number;
      /**
       * @description When to flee; `never` by default. `hurt` is over half of the way to being out, in hit points or wound levels. `losing` is when the side has lost half its strength by that measure, and more than its foes. The fighter runs for one turn and leaves on the next, unless it cannot move. A pilot counts as hurt as the vehicle, and takes all aboard along. One of `never`, `hurt`, `losing` or `hurt-or-losing`.
       * @enum {string}
       */
      flees?: 'never' | 'hurt' | 'losing' | 'hurt-or-losing';
      /** @description Whether to cast, and to switch on options that last for rounds, such as Rage. By default true. A fighter casts the power that on average takes out or heals the most, if that beats its weapon and the sheet can pay. An effect counts for up to three rounds, and nobody gets two helpful or two hostile ones. A power is not used if it takes over three rounds to cast, has no difficulty of its own or changes no number. */
      usesPowers?: boolean;
      /** @description An unfinished encounter’s id, or `current`. It is played on from where it stands, even in the middle of an attack. */
      encounter?: string;
      /** @description A line-up, as for a new encounter. `secret`, `unseen` and `prompts` have no effect. A gunner fires the best ready weapon, and links spare guns. A pilot regains control, drives into range at the fastest speed that takes no roll, fires any spare gun, or else dodges if its tactics defend. Shields go on the fore. Passengers fill empty stations, and everyone fights boarders first. On the ground, a crew leaves a wreck, or an unarmed vehicle that keeps it from fighting. Mounts and teams only carry. */
      combatants?: components['schemas']['EntrantInput'][];
      /** @description A later plan overrides an earlier one. */
      plans?: components['schemas']['SimulationPlanInput'][];
      /** @description As for starting an encounter: replaces initiative, or says who begins. */
      order?: string[];
      /** @description Who is caught off guard: a side, a combatant, a list of them, or `true` for the party. */
      surprised?:
        | {
            [key: string]: unknown;
          }
        | unknown[]
        | string
        | number
        | boolean;
      /** @description How many to play. By default 1000. */
      fights?: number;
      /** @description The rounds after which a fight is left unfinished. By default 100. */
      maxRounds?: number;
      /** @description The same seed, request and sheets give the same answer within one version of the service. By default a new seed, which the answer gives. */
      seed?: string;
      /** @description The seconds after which it answers with the fights played so far, and at least one. By default 20. */
      timeLimit?: number;
    };
    /** @description Where the true chance lies, with 95% confidence. */
    Interval: {
      /** @description Its lower end. */
      low: number;
      /** @description Its upper end. */
      high: number;
    };
    SimulatedSide: {
      /** @description Its name. */
      side: string;
      /** @description The fights in which it alone was left standing. */
      wins: number;
      /** @description Their share of the fights played. */
      probability: number;
      /** @description Wilson’s interval around that share. */
      interval: components['schemas']['Interval'];
      /** @description The share of the fights in which at least one of its members fled. */
      fled: number;
    };
    RoundsChance: {
      /** @description A length of fight. */
      rounds: number;
      /** @description The share of the fights that had it. */
      probability: number;
    };
    /** @description How long the fights took. Those of a running encounter count from its present round. */
    SimulatedRounds: {
      /** @description The mean. */
      mean: number;
      /** @description The median. */
      median: number;
      /** @description From the shortest up. */
      distribution: components['schemas']['RoundsChance'][];
    };
    SimulatedCombatant: {
      /** @description Its character’s or its vehicle’s id, or a made-up one for a numbered copy. */
      id: string;
      /** @description Its name. */
      name: string;
      /** @description Its side. */
      side: string;
      /** @description Whether it is a vehicle. */
      isVehicle: boolean;
      /** @description Where it began. Null on its own feet. */
      aboard: components['schemas']['Seat'] | null;
      /**
       * @description How it fought. One of `plain`, `cautious`, `aggressive` or `heroic`.
       * @enum {string}
       */
      tactics: 'plain' | 'cautious' | 'aggressive' | 'heroic';
      /**
       * @description Whom it attacked. One of `random`, `weakest` or `first`.
       * @enum {string}
       */
      targets: 'random' | 'weakest' | 'first';
      /**
       * @description The range of its shots, where no distance said otherwise. One of `melee`, `point-blank`, `short`, `medium` or `long`.
       * @enum {string}
       */
      range: 'melee' | 'point-blank' | 'short' | 'medium' | 'long';
      /** @description How far from its foes it began, if it was given a distance or everyone a range. */
      distance: number | null;
      /** @description Its cover. */
      cover: number;
      /**
       * @description When it would break off. One of `never`, `hurt`, `losing` or `hurt-or-losing`.
       * @enum {string}
       */
      flees: 'never' | 'hurt' | 'losing' | 'hurt-or-losing';
      /** @description Whether it was free to cast, and to switch options on. */
      usesPowers: boolean;
      /** @description The level that it ended at, from the lightest up. */
      outcomes: components['schemas']['WoundChance'][];
      /** @description The share of the fights that left it unable to act, or aboard an aircraft or a starship that is destroyed, or is enclosed and has no weapon left. Nobody attacks such a craft. */
      out: number;
      /** @description The share of the fights that it got away from. These do not count as `out`. */
      fled: number;
      /** @description The share of the fights in which it died, or was destroyed. A finished fight is ended as by `end`, so the dying die. */
      dead: number;
      /** @description Only in a game with hit points or Body Points. */
      meanHitPointsLost: number | null;
    };
    /** @description What came of many fights. The wins, `draws` and `unfinished` add up to `fights`. */
    Simulation: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description The game that they were played under. */
      ruleset: string;
      /** @description Send it again, with the same `fights`, for the same answer. */
      seed: string;
      /** @description The fights that were played. */
      fights: number;
      /** @description The fights that were asked for. */
      requested: number;
      /** @description Whether the time limit stopped it before they were all played. */
      timedOut: boolean;
      /** @description In the order of joining. */
      sides: components['schemas']['SimulatedSide'][];
      /** @description The fights that left nobody standing. */
      draws: number;
      /** @description The fights that were still going after `maxRounds`. */
      unfinished: number;
      /** @description Their length. */
      rounds: components['schemas']['SimulatedRounds'];
      /** @description In the order of joining. */
      combatants: components['schemas']['SimulatedCombatant'][];
    };
    ChatInput: {
      /** @description Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result. */
      clientSeed?: string;
      /** @description The commitment that you have seen. If it is not the waiting one, nothing is rolled. */
      commitment?: string;
      /** @description Takes the place of the server’s seed. The dice are then repeatable, and so not fair. */
      seed?: string;
      /** @description What the roll is for, in your own words. */
      label?: string;
      /** @description Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details. */
      entered?: components['schemas']['EnteredInput'][];
      /**
       * @description What the member typed, or the `id` of a move. It may have 60 words before its label. `help` lists what can be typed.
       * @example 4D+2 vs moderate
       */
      line: string;
    };
    /** @description A move in a fight, as a button. */
    ChatMove: {
      /** @description Send it as `line`. It has at most 24 characters. It gets `stale-move` once the fight has changed, and `not-your-move` from the wrong member. */
      id: string;
      /** @description The button’s label, of at most 80 characters. */
      text: string;
    };
    /** @description Only `publicText` and `moves` are safe to show to the whole table. */
    ChatAnswer: {
      /** @description One line for a chat window, with the working. */
      text: string;
      /** @description A line that is safe to show to the whole table. */
      publicText: string;
      /** @description Up to 25 moves of whoever is up next; the line `moves` lists more. A player’s character with an open sheet gets all of its moves. Anyone else gets attacks with the weapon in hand, defenses, paces and ending the turn. A decision gets its answers. An unseen combatant, a secret foe’s decision and a ruling get none. Forbidden moves are left out, so the table can tell that a gun is empty. */
      moves: components['schemas']['ChatMove'][];
      /** @description Up to 25 of the sender’s own moves, secret ones included. Show them only to the sender. */
      ownMoves: components['schemas']['ChatMove'][];
      /** @description The entry that the line made; the last, if it made several. Null if it made none. */
      logIndex: number | null;
      /** @description The rolls of that entry with their proofs, as the sender may see them. */
      rolls: components['schemas']['Roll'][];
    };
    ChatSuggestion: {
      /** @description A whole line to put in the place of what was typed, as plain text of at most 100 characters. */
      line: string;
    };
    /** @description They may name the sender’s secrets, so show them to the sender alone. */
    ChatSuggestions: {
      /** @description At most 25, the likeliest first. */
      items: components['schemas']['ChatSuggestion'][];
    };
    NewAppInput: {
      /** @description What the operator knows it by. */
      name: string;
    };
    AppWithKey: {
      /** @description Its id. */
      id: string;
      /** @description What the operator knows it by. */
      name: string;
      /** @description Its key. It is shown once: a repeated request gets null. */
      key: string | null;
    };
    App: {
      /** @description Its id. */
      id: string;
      /** @description What the operator knows it by. */
      name: string;
    };
    AppPage: {
      /** @description This page. */
      items: components['schemas']['App'][];
      /** @description Send it as `cursor` for the next page; null on the last. */
      nextCursor: string | null;
    };
    Fault: {
      /** @description A JSON pointer to the field in the request. */
      pointer: string;
      /** @description What is wrong with it, and how to fix it. */
      detail: string;
    };
    Problem: {
      /** @description Always `about:blank`: `code` tells problems apart. */
      type: string;
      /** @description The name of the HTTP status. */
      title: string;
      /** @description The HTTP status. */
      status: number;
      /** @description A stable name for the cause. */
      code: string;
      /** @description What went wrong, and how to fix it. */
      detail: string;
      /** @description Every bad field. */
      errors: components['schemas']['Fault'][];
    };
    /** @description Something that happened. Later releases add types and fields, so pass over those that you do not know. A hidden entry’s events have the same types, with secret fields null or left out. A rating is counted in pips, three to a die or a die size: `4D+2` is 14, and `d8` is 9. A fight’s working state, as in `combatant-changed`, has no fixed fields, so read the encounter instead. */
    TypedEvent:
      | components['schemas']['ActionDelayedEvent']
      | components['schemas']['ActionTakenEvent']
      | components['schemas']['ActionTriggeredEvent']
      | components['schemas']['ActionsDeclaredEvent']
      | components['schemas']['AdventureEndedEvent']
      | components['schemas']['AdventureStartedEvent']
      | components['schemas']['AttackDroppedEvent']
      | components['schemas']['AttackHitEvent']
      | components['schemas']['AttackMadeEvent']
      | components['schemas']['AttackMissedEvent']
      | components['schemas']['AttacksCombinedEvent']
      | components['schemas']['AttributeCappedEvent']
      | components['schemas']['BladeMetEvent']
      | components['schemas']['BlastEvadedEvent']
      | components['schemas']['BlastPlacedEvent']
      | components['schemas']['BlastThrownEvent']
      | components['schemas']['BlocksSpentEvent']
      | components['schemas']['BlowTakenEvent']
      | components['schemas']['BodyGrewEvent']
      | components['schemas']['CampaignChangedEvent']
      | components['schemas']['CampaignFoundedEvent']
      | components['schemas']['CashChangedEvent']
      | components['schemas']['CharacterCreatedEvent']
      | components['schemas']['CharacterDeletedEvent']
      | components['schemas']['CharacterEditedEvent']
      | components['schemas']['CharacterFellEvent']
      | components['schemas']['ChaseRolledEvent']
      | components['schemas']['CheckMadeEvent']
      | components['schemas']['CheckResolvedEvent']
      | components['schemas']['ChoiceAskedEvent']
      | components['schemas']['ChoiceMadeEvent']
      | components['schemas']['ClockAdvancedEvent']
      | components['schemas']['CombatantAddedEvent']
      | components['schemas']['CombatantAdjustedEvent']
      | components['schemas']['CombatantAppearedEvent']
      | components['schemas']['CombatantChangedEvent']
      | components['schemas']['CombatantHealedEvent']
      | components['schemas']['CombatantHinderedEvent']
      | components['schemas']['CombatantJoinedEvent']
      | components['schemas']['CombatantLeftEvent']
      | components['schemas']['CombatantMovedEvent']
      | components['schemas']['CombatantOutEvent']
      | components['schemas']['CombatantRemovedEvent']
      | components['schemas']['CombatantWokeEvent']
      | components['schemas']['CommandUndoneEvent']
      | components['schemas']['ConditionChangedEvent']
      | components['schemas']['ContestDecidedEvent']
      | components['schemas']['ContestResolvedEvent']
      | components['schemas']['ControlLostEvent']
      | components['schemas']['ControlRegainedEvent']
      | components['schemas']['CooldownChangedEvent']
      | components['schemas']['CopiesRemovedEvent']
      | components['schemas']['DamageResolvedEvent']
      | components['schemas']['DamageSufferedEvent']
      | components['schemas']['DamageTakenEvent']
      | components['schemas']['DeathRollsChangedEvent']
      | components['schemas']['DefenseTakenEvent']
      | components['schemas']['DiceRolledEvent']
      | components['schemas']['DispellingTriedEvent']
      | components['schemas']['EffectAddedEvent']
      | components['schemas']['EffectBegunEvent']
      | components['schemas']['EffectChangedEvent']
      | components['schemas']['EffectGivenEvent']
      | components['schemas']['EffectLiftedEvent']
      | components['schemas']['EffectOverEvent']
      | components['schemas']['EffectRemovedEvent']
      | components['schemas']['EncounterChangedEvent']
      | components['schemas']['EncounterCreatedEvent']
      | components['schemas']['EncounterDeletedEvent']
      | components['schemas']['EncounterEditedEvent']
      | components['schemas']['EncounterEndedEvent']
      | components['schemas']['EncounterStartedEvent']
      | components['schemas']['EntriesRevealedEvent']
      | components['schemas']['EntriesUndoneEvent']
      | components['schemas']['GearGainedEvent']
      | components['schemas']['GearHandledEvent']
      | components['schemas']['GearLostEvent']
      | components['schemas']['GearMovedEvent']
      | components['schemas']['GearUsedEvent']
      | components['schemas']['GiftGivenEvent']
      | components['schemas']['HandChangedEvent']
      | components['schemas']['HarmDealtEvent']
      | components['schemas']['HelpGivenEvent']
      | components['schemas']['HitPointsChangedEvent']
      | components['schemas']['JumpMadeEvent']
      | components['schemas']['KeyReplacedEvent']
      | components['schemas']['LuckSpentEvent']
      | components['schemas']['MemberChangedEvent']
      | components['schemas']['MemberJoinedEvent']
      | components['schemas']['MemberLeftEvent']
      | components['schemas']['ObjectStruckEvent']
      | components['schemas']['OptionBoughtEvent']
      | components['schemas']['OptionInvokedEvent']
      | components['schemas']['OptionSwitchedEvent']
      | components['schemas']['OptionUsedEvent']
      | components['schemas']['PartChangedEvent']
      | components['schemas']['PartDamagedEvent']
      | components['schemas']['PointsAwardedEvent']
      | components['schemas']['PointsChangedEvent']
      | components['schemas']['PointsSpentEvent']
      | components['schemas']['PointsUsedEvent']
      | components['schemas']['PowerCastEvent']
      | components['schemas']['PowerLearnedEvent']
      | components['schemas']['PowerResolvedEvent']
      | components['schemas']['PowerUsedEvent']
      | components['schemas']['PurchaseTriedEvent']
      | components['schemas']['RaiseCountedEvent']
      | components['schemas']['RamTriedEvent']
      | components['schemas']['RepairTriedEvent']
      | components['schemas']['RestTakenEvent']
      | components['schemas']['RestedChangedEvent']
      | components['schemas']['RollAmendedEvent']
      | components['schemas']['RollSkippedEvent']
      | components['schemas']['RollsDeferredEvent']
      | components['schemas']['RoundStartedEvent']
      | components['schemas']['SeatLeftEvent']
      | components['schemas']['SeatTakenEvent']
      | components['schemas']['SecretsKeptEvent']
      | components['schemas']['ShieldsChangedEvent']
      | components['schemas']['ShieldsDroppedEvent']
      | components['schemas']['ShieldsRestartedEvent']
      | components['schemas']['ShieldsSetEvent']
      | components['schemas']['SkillLearnedEvent']
      | components['schemas']['SkillsLoweredEvent']
      | components['schemas']['SpecializationLearnedEvent']
      | components['schemas']['SuccessBoughtEvent']
      | components['schemas']['TimeFeltEvent']
      | components['schemas']['TimePassedEvent']
      | components['schemas']['TractorMetEvent']
      | components['schemas']['TraitRaisedEvent']
      | components['schemas']['TreatmentGivenEvent']
      | components['schemas']['TurnEndedEvent']
      | components['schemas']['TurnStartedEvent']
      | components['schemas']['VehicleAttributeCappedEvent']
      | components['schemas']['VehicleBlowTakenEvent']
      | components['schemas']['VehicleBodyGrewEvent']
      | components['schemas']['VehicleCashChangedEvent']
      | components['schemas']['VehicleCollidedEvent']
      | components['schemas']['VehicleConditionChangedEvent']
      | components['schemas']['VehicleCooldownChangedEvent']
      | components['schemas']['VehicleCreatedEvent']
      | components['schemas']['VehicleDamageSufferedEvent']
      | components['schemas']['VehicleDeathRollsChangedEvent']
      | components['schemas']['VehicleDeletedEvent']
      | components['schemas']['VehicleDrivenEvent']
      | components['schemas']['VehicleEditedEvent']
      | components['schemas']['VehicleEffectAddedEvent']
      | components['schemas']['VehicleEffectChangedEvent']
      | components['schemas']['VehicleEffectGivenEvent']
      | components['schemas']['VehicleEffectLiftedEvent']
      | components['schemas']['VehicleEffectRemovedEvent']
      | components['schemas']['VehicleFellEvent']
      | components['schemas']['VehicleGearGainedEvent']
      | components['schemas']['VehicleGearHandledEvent']
      | components['schemas']['VehicleGearLostEvent']
      | components['schemas']['VehicleGearMovedEvent']
      | components['schemas']['VehicleGearUsedEvent']
      | components['schemas']['VehicleGiftGivenEvent']
      | components['schemas']['VehicleHandChangedEvent']
      | components['schemas']['VehicleHitPointsChangedEvent']
      | components['schemas']['VehicleOptionBoughtEvent']
      | components['schemas']['VehicleOptionSwitchedEvent']
      | components['schemas']['VehicleOptionUsedEvent']
      | components['schemas']['VehiclePartChangedEvent']
      | components['schemas']['VehiclePointsAwardedEvent']
      | components['schemas']['VehiclePointsChangedEvent']
      | components['schemas']['VehiclePointsSpentEvent']
      | components['schemas']['VehiclePowerLearnedEvent']
      | components['schemas']['VehiclePowerUsedEvent']
      | components['schemas']['VehiclePurchaseTriedEvent']
      | components['schemas']['VehicleRaiseCountedEvent']
      | components['schemas']['VehicleRestTakenEvent']
      | components['schemas']['VehicleRestedChangedEvent']
      | components['schemas']['VehicleRollSkippedEvent']
      | components['schemas']['VehicleShieldsChangedEvent']
      | components['schemas']['VehicleSkillLearnedEvent']
      | components['schemas']['VehicleSkillsLoweredEvent']
      | components['schemas']['VehicleSlowedEvent']
      | components['schemas']['VehicleSpecializationLearnedEvent']
      | components['schemas']['VehicleSuccessBoughtEvent']
      | components['schemas']['VehicleTimeFeltEvent']
      | components['schemas']['VehicleTimePassedEvent']
      | components['schemas']['VehicleTraitRaisedEvent']
      | components['schemas']['VehicleTreatmentGivenEvent']
      | components['schemas']['VehicleWoundChangedEvent']
      | components['schemas']['WeaponLoadedEvent']
      | components['schemas']['WildOneRuledEvent']
      | components['schemas']['WoundChangedEvent']
      | components['schemas']['WoundLightenedEvent'];
    ActionDelayedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'action-delayed';
      combatant: string;
      name: string;
      trigger: string;
      encounter?: string;
    };
    ActionTakenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'action-taken';
      combatant: string;
      name: string;
      target?: string;
      targetName?: string;
      /**
       * EventAction
       * @enum {string}
       */
      action:
        | 'aim'
        | 'break'
        | 'escape'
        | 'grapple'
        | 'heal'
        | 'lie-down'
        | 'other'
        | 'pick-up'
        | 'rally'
        | 'release'
        | 'setting'
        | 'shove'
        | 'skill'
        | 'spell'
        | 'stand'
        | 'switch';
      weapon?: string;
      object?: string;
      stun?: boolean;
      encounter?: string;
    };
    ActionTriggeredEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'action-triggered';
      combatant: string;
      name: string;
      trigger: string;
      encounter?: string;
    };
    ActionsDeclaredEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'actions-declared';
      combatant: string;
      name: string;
      actions: number;
      encounter?: string;
    };
    AdventureEndedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'adventure-ended';
    };
    AdventureStartedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'adventure-started';
    };
    AttackDroppedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'attack-dropped';
      combatant: string;
      name: string;
      encounter?: string;
    };
    AttackHitEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'attack-hit';
      combatant: string;
      name: string;
      total: number | null;
      targetNumber: number | null;
      /** @description What the target number is made of. Entries of revision 1 lack it, and so does a summary that must keep it secret. */
      targetReasons?: components['schemas']['EventPrintedModifier'][];
      target: string;
      targetName: string;
      encounter?: string;
    };
    AttackMadeEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'attack-made';
      combatant: string;
      name: string;
      target: string;
      targetName: string;
      weapon: string | null;
      /** @description The name of the vehicle that the weapon is mounted on. */
      from?: string;
      guns?: number;
      /**
       * EventRange
       * @enum {string}
       */
      range: 'long' | 'medium' | 'melee' | 'point-blank' | 'short';
      thrown: boolean;
      /** @description The names of its attack options. */
      options?: string[];
      stun?: boolean;
      encounter?: string;
    };
    AttackMissedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'attack-missed';
      combatant: string;
      name: string;
      total: number | null;
      targetNumber: number | null;
      /** @description What the target number is made of. Entries of revision 1 lack it, and so does a summary that must keep it secret. */
      targetReasons?: components['schemas']['EventPrintedModifier'][];
      target: string;
      targetName: string;
      encounter?: string;
    };
    AttacksCombinedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'attacks-combined';
      combatant: string;
      name: string;
      target: string;
      targetName: string;
      attackers: components['schemas']['EventAimed'][];
      encounter?: string;
    };
    /** @description The raise that the limit roll denied. `cost` is what stayed paid. */
    AttributeCappedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'attribute-capped';
      character: string;
      /** @description A summary may leave it out. */
      trait?: string;
      /** @description A summary may leave it out. */
      name?: string;
      /** @description In pips. A summary may leave it out. */
      rating?: number;
      /** @description A summary may leave it out. */
      cost?: number;
      /** @description A summary may leave it out. */
      refund?: number;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    BladeMetEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'blade-met';
      combatant: string;
      name: string;
      target: string;
      targetName: string;
      weapon: string;
      encounter?: string;
    };
    /** @description `zone` is where it ends up, or null once it is out of the blast. */
    BlastEvadedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'blast-evaded';
      combatant: string;
      name: string;
      dived: boolean;
      moved: boolean;
      zone: number | null;
      encounter?: string;
    };
    BlastPlacedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'blast-placed';
      combatant: string;
      name: string;
      success: boolean;
      total: number | null;
      difficulty: number;
      difficultyReasons: components['schemas']['EventPrintedModifier'][];
      encounter?: string;
    };
    BlastThrownEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'blast-thrown';
      combatant: string;
      name: string;
      weapon: string | null;
      /** @description The name of the vehicle that the weapon is mounted on. */
      from?: string;
      guns?: number;
      /**
       * EventRange
       * @enum {string}
       */
      range: 'long' | 'medium' | 'melee' | 'point-blank' | 'short';
      thrown: boolean;
      /** @description The names of its attack options. */
      options?: string[];
      stun?: boolean;
      targets: components['schemas']['EventAimed'][];
      encounter?: string;
    };
    BlocksSpentEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'blocks-spent';
      combatant: string;
      name: string;
      encounter?: string;
    };
    /** @description What one blow did by itself. The changes to the sheet follow it. */
    BlowTakenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'blow-taken';
      character: string;
      margin: number;
      severity: string;
    };
    /** @description It follows a raise of strength. */
    BodyGrewEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'body-grew';
      character: string;
      hitPoints: number;
    };
    CampaignChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'campaign-changed';
      changes: components['schemas']['CampaignChangedEventChanges'];
    };
    CampaignFoundedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'campaign-founded';
      campaign: components['schemas']['EventCampaign'];
    };
    CashChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'cash-changed';
      character: string;
      by: number;
    };
    CharacterCreatedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'character-created';
      character: string;
      /** @description A summary may leave it out. */
      sheet?: components['schemas']['EventNewSheet'];
    };
    CharacterDeletedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'character-deleted';
      character: string;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    /** @description `changes` has the fields of the sheet that changed. */
    CharacterEditedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'character-edited';
      character: string;
      /** @description A summary may leave it out. */
      changes?: components['schemas']['CharacterEditedEventChanges'];
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    /** @description The character is lost to evil. */
    CharacterFellEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'character-fell';
      character: string;
    };
    /** @description The `target` is the quarry. A `range` of null is an escape. */
    ChaseRolledEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'chase-rolled';
      combatant: string;
      name: string;
      target: string;
      targetName: string;
      winner: string | null;
      /**
       * EventChaseRange
       * @enum {string|null}
       */
      range: 'long' | 'medium' | 'point-blank' | 'short' | null;
      encounter?: string;
    };
    /** @description The `opponent` is someone whose roll is part of the difficulty. */
    CheckMadeEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'check-made';
      combatant: string;
      name: string;
      purpose: string;
      total: number | null;
      difficulty: number | null;
      success: boolean;
      opponent?: string;
      /** @description What a power's difficulty is made of, if of more than one thing. */
      difficultyReasons?: components['schemas']['EventPrintedModifier'][];
      encounter?: string;
    };
    CheckResolvedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'check-resolved';
      /** @description The position of its roll in the entry. */
      roll: number;
      difficulty: number;
      success: boolean;
      margin: number;
      /** @description What the difficulty is made of, where that is more than the request's own number. */
      reasons?: components['schemas']['EventPrintedModifier'][];
    };
    /** @description For a roll, it has the `purpose`, the `total` and the `opposing` number. */
    ChoiceAskedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'choice-asked';
      combatant: string;
      name: string;
      /**
       * EventPromptKind
       * @enum {string}
       */
      kind: 'boost' | 'defense' | 'interrupt' | 'next' | 'soak' | 'wild-one';
      /** @description The purpose of the roll that could be boosted. */
      purpose?: string;
      /** @description That roll's total, or the hit points that could be soaked. */
      total?: number;
      /** @description The number that the roll is up against. */
      opposing?: number;
      /** @description The zone of a blast that there is a chance to get clear of. */
      zone?: number;
      encounter?: string;
    };
    ChoiceMadeEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'choice-made';
      combatant: string;
      name: string;
      /**
       * EventPromptKind
       * @enum {string}
       */
      kind: 'boost' | 'defense' | 'interrupt' | 'next' | 'soak' | 'wild-one';
      choice: string;
      encounter?: string;
    };
    ClockAdvancedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'clock-advanced';
      /** @description A summary may leave it out. */
      seconds?: number;
    };
    /** @description Bookkeeping, which only the log and live streams carry. Read the encounter instead. */
    CombatantAddedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'combatant-added';
      combatant: string;
      position: number;
      /** @description The service’s working state, whose fields may change in any release. */
      state: {
        [key: string]: unknown;
      };
      encounter: string;
    };
    CombatantAdjustedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'combatant-adjusted';
      combatant: string;
      name: string;
      reason: string;
      fields: string[];
      encounter?: string;
    };
    CombatantAppearedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'combatant-appeared';
      combatant: string;
      name: string;
      side: string;
      encounter?: string;
    };
    /** @description Bookkeeping, which only the log and live streams carry. Read the encounter instead. */
    CombatantChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'combatant-changed';
      combatant: string;
      /** @description The service’s working state, whose fields may change in any release. */
      changes: {
        [key: string]: unknown;
      };
      /** @description The service’s working state, whose fields may change in any release. */
      before?: {
        [key: string]: unknown;
      };
      encounter: string;
    };
    CombatantHealedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'combatant-healed';
      combatant: string;
      name: string;
      wound: string;
      hitPointsGained: number | null;
      encounter?: string;
    };
    /** @description The `weapon` is that of someone disarmed. */
    CombatantHinderedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'combatant-hindered';
      combatant: string;
      name: string;
      /**
       * EventHindrance
       * @enum {string}
       */
      state: 'disarmed' | 'entangled' | 'held' | 'pinned' | 'prone' | 'reeling';
      weapon?: string;
      encounter?: string;
    };
    CombatantJoinedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'combatant-joined';
      combatant: string;
      name: string;
      side: string;
      encounter?: string;
    };
    CombatantLeftEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'combatant-left';
      combatant: string;
      name: string;
      encounter?: string;
    };
    CombatantMovedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'combatant-moved';
      combatant: string;
      name: string;
      distance: number;
      encounter?: string;
    };
    /** @description The `minutes` are those of a knockout. */
    CombatantOutEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'combatant-out';
      combatant: string;
      name: string;
      wound: string;
      minutes?: number;
      encounter?: string;
    };
    /** @description Bookkeeping, which only the log and live streams carry. Read the encounter instead. */
    CombatantRemovedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'combatant-removed';
      combatant: string;
      position: number;
      /** @description The service’s working state, whose fields may change in any release. */
      state: {
        [key: string]: unknown;
      };
      encounter: string;
    };
    CombatantWokeEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'combatant-woke';
      combatant: string;
      name: string;
      encounter?: string;
    };
    CommandUndoneEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'command-undone';
      command: string | null;
      indexes: number[];
      encounter?: string;
    };
    /** @description Null stands for not having the condition. */
    ConditionChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'condition-changed';
      character: string;
      name: string;
      from: components['schemas']['ConditionChangedEventFrom'] | null;
      to: components['schemas']['ConditionChangedEventFrom'] | null;
      encounter?: string;
    };
    ContestDecidedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'contest-decided';
      combatant: string;
      name: string;
      target: string;
      targetName: string;
      purpose: string;
      winner: string | null;
      encounter?: string;
    };
    ContestResolvedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'contest-resolved';
      /**
       * EventWinner
       * @enum {string}
       */
      winner: 'first' | 'second' | 'tie';
      /** @description The winner's lead. */
      margin: number;
      /** @description Present if the winner alone spent luck. The dice then count for nothing, and the margin is 0. */
      byLuck?: boolean;
    };
    ControlLostEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'control-lost';
      combatant: string;
      name: string;
      /**
       * EventUnruliness
       * @enum {string}
       */
      how: 'adrift' | 'balks' | 'bolts' | 'bucks';
      rounds?: number;
      encounter?: string;
    };
    ControlRegainedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'control-regained';
      combatant: string;
      name: string;
      encounter?: string;
    };
    /** @description The second on the campaign's clock from which a purchase or a treatment may be repeated. */
    CooldownChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'cooldown-changed';
      character: string;
      name: string;
      from: number | null;
      to: number | null;
      encounter?: string;
    };
    CopiesRemovedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'copies-removed';
      count: number;
      encounter?: string;
    };
    /** @description The levels are null in a game with hit points, unless the request said how many there were. */
    DamageResolvedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'damage-resolved';
      damage: number;
      resistance: number;
      margin: number;
      severity: string | null;
      wound: string | null;
      hitPointsLost: number | null;
      hitPoints: number | null;
      /** @description How long a stun leaves the target unconscious, if it does. */
      minutesUnconscious?: number;
    };
    /** @description Damage outside a fight. */
    DamageSufferedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'damage-suffered';
      character: string;
      /** @description A summary may leave it out. */
      damage?: number;
      /** @description A summary may leave it out. */
      resistance?: number;
      /** @description A summary may leave it out. */
      reasons?: components['schemas']['EventPrintedModifier'][];
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    DamageTakenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'damage-taken';
      combatant: string;
      name: string;
      /** @description What is left after its `share`, blocks and spells. */
      damage: number | null;
      resistance: number | null;
      severity: string;
      wound: string;
      hitPointsLost: number | null;
      /** @description The part of the damage that reached it, if not all. */
      share?: number;
      /** @description What a resistance that was not rolled is made of, if of more than one thing. */
      resistanceReasons?: components['schemas']['EventPrintedModifier'][];
      encounter?: string;
    };
    DeathRollsChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'death-rolls-changed';
      character: string;
      from: number;
      to: number;
      encounter?: string;
    };
    DefenseTakenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'defense-taken';
      combatant: string;
      name: string;
      target?: string;
      targetName?: string;
      defense: string;
      reaction: boolean;
      encounter?: string;
    };
    /** @description `roll` is its position among the entry's rolls. */
    DiceRolledEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'dice-rolled';
      combatant: string;
      name: string;
      purpose: string;
      roll: number;
      total: number | null;
      encounter?: string;
    };
    DispellingTriedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'dispelling-tried';
      combatant: string;
      name: string;
      target: string;
      targetName: string;
      success: boolean;
      encounter?: string;
    };
    EffectAddedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'effect-added';
      character: string;
      effect: components['schemas']['EventActiveEffect'];
      encounter?: string;
    };
    /** @description A name is null where it is part of a closed sheet. One that is not `announced` is left out of a summary. */
    EffectBegunEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'effect-begun';
      combatant: string;
      name: string;
      effect: string | null;
      announced: boolean;
      rounds?: number;
      minutes?: number;
      untilTurnOf?: string;
      untilUsed?: boolean;
      encounter?: string;
    };
    EffectChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'effect-changed';
      character: string;
      effect: string;
      /**
       * EventEffectState
       * @enum {string}
       */
      from: 'active' | 'ended' | 'used';
      /**
       * EventEffectState
       * @enum {string}
       */
      to: 'active' | 'ended' | 'used';
      encounter?: string;
    };
    /** @description What comes of it follows, in the same events as in a fight. */
    EffectGivenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'effect-given';
      character: string;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    /** @description What comes of it follows, in the same events as in a fight. */
    EffectLiftedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'effect-lifted';
      character: string;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    EffectOverEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'effect-over';
      combatant: string;
      name: string;
      effect: string | null;
      announced: boolean;
      encounter?: string;
    };
    /** @description The sheet forgets an effect that has ended. This change alone cannot be undone. */
    EffectRemovedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'effect-removed';
      character: string;
      effect: string;
      encounter?: string;
    };
    /** @description Bookkeeping, which only the log and live streams carry. Read the encounter instead. */
    EncounterChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'encounter-changed';
      /** @description The service’s working state, whose fields may change in any release. */
      changes: {
        [key: string]: unknown;
      };
      /** @description The service’s working state, whose fields may change in any release. */
      before?: {
        [key: string]: unknown;
      };
      encounter: string;
    };
    EncounterCreatedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'encounter-created';
      name: string;
      /**
       * EventPromptMode
       * @enum {string|null}
       */
      prompts: 'ask' | 'never' | null;
      encounter: string;
    };
    EncounterDeletedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'encounter-deleted';
      name: string;
      encounter?: string;
    };
    EncounterEditedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'encounter-edited';
      name: string;
      fields: string[];
      encounter?: string;
    };
    EncounterEndedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'encounter-ended';
      encounter?: string;
    };
    EncounterStartedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'encounter-started';
      encounter?: string;
    };
    EntriesRevealedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'entries-revealed';
      indexes: number[];
    };
    EntriesUndoneEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'entries-undone';
      indexes: number[];
    };
    /** @description It joins any item that is just like it, and otherwise gets an id that is free. */
    GearGainedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'gear-gained';
      character: string;
      item: components['schemas']['EventGear'];
    };
    /** @description An item was equipped or put away. Its moves follow. */
    GearHandledEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'gear-handled';
      character: string;
      /** @description A summary may leave it out. */
      name?: string;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    GearLostEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'gear-lost';
      character: string;
      gear: string;
      quantity: number;
    };
    /** @description `gear` is the item's id. */
    GearMovedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'gear-moved';
      character: string;
      gear: string;
      /**
       * EventGearPlace
       * @enum {string}
       */
      from: 'dropped' | 'equipped' | 'stowed';
      /**
       * EventGearPlace
       * @enum {string}
       */
      to: 'dropped' | 'equipped' | 'stowed';
      encounter?: string;
    };
    GearUsedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'gear-used';
      character: string;
      gear: string;
      by: number;
      encounter?: string;
    };
    /** @description A `to` of null is someone who has no sheet. */
    GiftGivenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'gift-given';
      character: string;
      /** @description A summary may leave it out. */
      to?: components['schemas']['EventSubject'] | null;
      /** @description A summary may leave it out. */
      name?: string | null;
      /** @description A summary may leave it out. */
      quantity?: number;
      /** @description A summary may leave it out. */
      cash?: number;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    /** @description The id of the weapon in hand. */
    HandChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'hand-changed';
      character: string;
      from: string | null;
      to: string | null;
      encounter?: string;
    };
    /** @description Damage that nobody rolled to hit with. It has a `roll` unless its total was given. */
    HarmDealtEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'harm-dealt';
      source: string | null;
      targets: components['schemas']['EventAimed'][];
      total: number;
      roll?: number;
      encounter?: string;
    };
    /** @description What a helper's roll adds to the roll that follows it. */
    HelpGivenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'help-given';
      roll: number;
      bonus: number;
    };
    /** @description `by` is negative for a loss. */
    HitPointsChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'hit-points-changed';
      character: string;
      by: number;
      encounter?: string;
    };
    JumpMadeEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'jump-made';
      vehicle: string;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
      /** @description A summary may leave it out. */
      navigator?: components['schemas']['EventSubject'];
      /**
       * EventJumpOutcome
       * @enum {string}
       */
      outcome: 'arrives' | 'cuts-out' | 'damaged' | 'plot-again' | 'wrong-place';
      /** @description A summary may leave it out. */
      total?: number | null;
      /** @description A summary may leave it out. */
      difficulty?: number;
      minutes: number;
    };
    KeyReplacedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'key-replaced';
      member: string;
      memberName: string;
    };
    LuckSpentEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'luck-spent';
      combatant: string;
      name: string;
      /**
       * LuckSpentEventUse
       * @enum {string}
       */
      use: 'soak' | 'success';
      encounter?: string;
    };
    MemberChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'member-changed';
      changes: components['schemas']['MemberChangedEventChanges'];
      member: string;
      memberName: string;
    };
    MemberJoinedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'member-joined';
      member: string;
      name: string;
      /**
       * EventRole
       * @enum {string}
       */
      role: 'gm' | 'player' | 'spectator';
      externalId: string | null;
      /** @description The entry that let them in. */
      joinedAt: number;
    };
    MemberLeftEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'member-left';
      member: string;
      memberName: string;
    };
    ObjectStruckEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'object-struck';
      object: string;
      damage: number | null;
      toughness: number;
      roll?: number;
      /**
       * EventBreakage
       * @enum {string}
       */
      outcome: 'damaged' | 'unharmed' | 'wrecked';
      encounter?: string;
    };
    /** @description `from` and `to` are ranks. A cost below 0 is a gain. */
    OptionBoughtEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'option-bought';
      character: string;
      /** @description A summary may leave it out. */
      name?: string;
      /** @description A summary may leave it out. */
      cost?: number;
      /** @description A summary may leave it out. */
      options?: components['schemas']['EventHeldOption'][];
      /** @description A summary may leave it out. */
      from?: number;
      /** @description A summary may leave it out. */
      to?: number;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    OptionInvokedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'option-invoked';
      combatant: string;
      name: string;
      option: string | null;
      announced: boolean;
      judged: boolean;
      encounter?: string;
    };
    /** @description What comes of it follows, in the same events as in a fight. */
    OptionSwitchedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'option-switched';
      character: string;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    /** @description `option` is a position in the sheet's list. */
    OptionUsedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'option-used';
      character: string;
      option: number;
      by: number;
      encounter?: string;
    };
    PartChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'part-changed';
      character: string;
      /**
       * EventVehiclePart
       * @enum {string}
       */
      part: 'armor' | 'engine' | 'maneuverability' | 'shields' | 'weapons';
      by: number;
      encounter?: string;
    };
    PartDamagedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'part-damaged';
      combatant: string;
      name: string;
      /**
       * EventVehiclePart
       * @enum {string}
       */
      part: 'armor' | 'engine' | 'maneuverability' | 'shields' | 'weapons';
      /** @description The rounds that must end for it to wear off. Without them it needs a repair. */
      rounds?: number;
      lost: number | null;
      encounter?: string;
    };
    /** @description The amounts follow as `points-changed`. */
    PointsAwardedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'points-awarded';
      character: string;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    PointsChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'points-changed';
      character: string;
      kind: string;
      by: number;
      encounter?: string;
    };
    /** @description The amounts follow as `points-changed`. */
    PointsSpentEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'points-spent';
      character: string;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    PointsUsedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'points-used';
      combatant: string;
      name: string;
      points: {
        [key: string]: number;
      };
      /**
       * EventPointUse
       * @enum {string}
       */
      on: 'initiative' | 'resistance' | 'round' | 'story';
      reason?: string;
      encounter?: string;
    };
    PowerCastEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'power-cast';
      combatant: string;
      name: string;
      power: string;
      targets: components['schemas']['EventAimed'][];
      roundsToGo?: number;
      repeated?: boolean;
      encounter?: string;
    };
    PowerLearnedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'power-learned';
      character: string;
      /** @description A summary may leave it out. */
      power?: string;
      /** @description A summary may leave it out. */
      name?: string;
      /** @description A summary may leave it out. */
      cost?: number;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    /** @description `judged` is a success that leaves something to the game master. */
    PowerResolvedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'power-resolved';
      combatant: string;
      name: string;
      power: string;
      /**
       * PowerResolvedEventOutcome
       * @enum {string}
       */
      outcome: 'failed' | 'fell-short' | 'judged' | 'worked';
      bonus?: number;
      degree?: string;
      encounter?: string;
    };
    /** @description What comes of it follows, in the same events as in a fight. */
    PowerUsedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'power-used';
      character: string;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    /** @description `price` is the difficulty of the Funds roll, and `cost` the cash that was asked. One of them is null. */
    PurchaseTriedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'purchase-tried';
      character: string;
      /** @description A summary may leave it out. */
      name?: string;
      /** @description A summary may leave it out. */
      quantity?: number;
      /** @description A summary may leave it out. */
      success?: boolean;
      /** @description A summary may leave it out. */
      price?: number | null;
      /** @description A summary may leave it out. */
      cost?: number | null;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    /** @description It follows any raise where advancement is paced. */
    RaiseCountedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'raise-counted';
      character: string;
      after: number;
      trait: string;
    };
    /** @description The `combatant` is the pilot, and the `target` is what is rammed. */
    RamTriedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ram-tried';
      combatant: string;
      name: string;
      target: string;
      targetName: string;
      vehicleName: string;
      angle?: string;
      encounter?: string;
    };
    /** @description Without a `mechanic` it is the game master's word. The `cost` is null for a vehicle without one. */
    RepairTriedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'repair-tried';
      vehicle: string;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
      /** @description A summary may leave it out. */
      mechanic?: components['schemas']['EventSubject'] | null;
      success: boolean;
      /** @description A summary may leave it out. */
      total?: number | null;
      /** @description A summary may leave it out. */
      difficulty?: number;
      minutes: number;
      percent: number;
      /** @description A summary may leave it out. */
      cost?: number | null;
    };
    RestTakenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'rest-taken';
      character: string;
      /** @description A summary may leave it out. */
      minutes?: number;
      /** @description A summary may leave it out. */
      behind?: boolean;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    /** @description The minutes that count toward the next roll to recover or to survive. */
    RestedChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'rested-changed';
      character: string;
      from: number;
      to: number;
      encounter?: string;
    };
    RollAmendedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'roll-amended';
      amends: components['schemas']['EventRollRef'];
      /** @description The id of the roll that it replaces. */
      replaces: string;
      /** @description The member who made the first roll, and who may go on amending it after a ruling. */
      roller: string;
      /** @description Its first form, if it is one side of a contest or of a blow. */
      side?: components['schemas']['EventRollRef'];
    };
    /** @description The character could not roll in a group's check. */
    RollSkippedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'roll-skipped';
      character: string;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    /** @description So many characters have rolls due, for which the entry had no room. */
    RollsDeferredEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'rolls-deferred';
      characters: number;
    };
    RoundStartedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'round-started';
      round: number;
      encounter?: string;
    };
    /** @description The `target` is the vehicle or the mount. */
    SeatLeftEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'seat-left';
      combatant: string;
      name: string;
      target: string;
      targetName: string;
      /**
       * SeatLeftEventHow
       * @enum {string}
       */
      how: 'falls' | 'jumps' | 'steps';
      encounter?: string;
    };
    /** @description The `target` is the vehicle or the mount. */
    SeatTakenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'seat-taken';
      combatant: string;
      name: string;
      target: string;
      targetName: string;
      /**
       * EventStation
       * @enum {string}
       */
      station: 'draft' | 'gunner' | 'passenger' | 'pilot' | 'rider' | 'shields';
      encounter?: string;
    };
    /** @description Makes the entry blind. Its summary leaves out the numbers of `combatants`, all of the `unseen`, and all of a draft. */
    SecretsKeptEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'secrets-kept';
      combatants: string[];
      unseen?: string[];
      draft?: boolean;
      encounter: string;
    };
    ShieldsChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'shields-changed';
      character: string;
      from: components['schemas']['EventVehicleBodyArcs'];
      to: components['schemas']['EventVehicleBodyArcs'];
      encounter?: string;
    };
    ShieldsDroppedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'shields-dropped';
      combatant: string;
      name: string;
      encounter?: string;
    };
    /** @description The `target` is the ship. */
    ShieldsRestartedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'shields-restarted';
      combatant: string;
      name: string;
      target: string;
      targetName: string;
      encounter?: string;
    };
    /** @description The `target` is the ship. */
    ShieldsSetEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'shields-set';
      combatant: string;
      name: string;
      target: string;
      targetName: string;
      arcs: components['schemas']['ShieldsSetEventArcs'] | null;
      encounter?: string;
    };
    /** @description A trait joins the sheet at the rating it fell back to, just before its first raise. */
    SkillLearnedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'skill-learned';
      character: string;
      skill: components['schemas']['EventSkill'];
    };
    /** @description It follows late help for a mortal wound. No skill or specialization falls below its attribute. */
    SkillsLoweredEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'skills-lowered';
      character: string;
      /** @description In pips. */
      by: number;
    };
    SpecializationLearnedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'specialization-learned';
      character: string;
      specialization: components['schemas']['EventSpecialization'];
    };
    /** @description Luck stood in for a roll. `trait` is a name, where other events have an id. */
    SuccessBoughtEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'success-bought';
      character: string;
      /** @description A summary may leave it out. */
      trait?: string;
      /** @description A summary may leave it out. */
      difficulty?: number | null;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    /** @description What passing time did to one character. The changes to the sheet follow it. */
    TimeFeltEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'time-felt';
      character: string;
      /** @description A summary may leave it out. */
      open?: boolean;
      /**
       * TimeFeltEventOutcome
       * @description A summary may leave it out.
       * @enum {string}
       */
      outcome?: 'died' | 'healed' | 'improved' | 'unchanged' | 'worsened';
      /** @description A summary may leave it out. */
      wound?: string;
      /** @description A summary may leave it out. */
      hitPointsGained?: number;
      /** @description A summary may leave it out. */
      woke?: boolean;
      /** @description The names of the effects and the conditions that ended. A summary may leave it out. */
      woreOff?: string[];
      /** @description A summary may leave it out. */
      income?: number;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    /** @description It runs the sheet's timed effects down. */
    TimePassedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'time-passed';
      character: string;
      seconds: number;
      encounter?: string;
    };
    /** @description The `target` is the ship that has the beam. */
    TractorMetEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'tractor-met';
      combatant: string;
      name: string;
      target: string;
      targetName: string;
      /**
       * TractorMetEventOutcome
       * @enum {string}
       */
      outcome: 'caught' | 'freed' | 'held' | 'shrugged';
      encounter?: string;
    };
    /** @description Whatever rests on the trait rises with it. If the trait is Funds, `funds` is its new rating as written. */
    TraitRaisedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'trait-raised';
      character: string;
      /**
       * EventTraitKind
       * @description A summary may leave it out.
       * @enum {string}
       */
      kind?: 'attribute' | 'skill' | 'specialization';
      /** @description A summary may leave it out. */
      trait?: string;
      /** @description A summary may leave it out. */
      name?: string;
      /** @description A summary may leave it out. */
      cost?: number;
      /** @description A summary may leave it out. */
      funds?: string;
      /** @description In pips. A summary may leave it out. */
      from?: number;
      /** @description In pips. A summary may leave it out. */
      to?: number;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    /** @description A healer of null is the game master's word. */
    TreatmentGivenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'treatment-given';
      character: string;
      /** @description A summary may leave it out. */
      healer?: string | null;
      /** @description A summary may leave it out. */
      success?: boolean;
      /** @description A summary may leave it out. */
      subject?: components['schemas']['EventSubject'];
    };
    TurnEndedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'turn-ended';
      combatant: string;
      name: string;
      encounter?: string;
    };
    TurnStartedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'turn-started';
      combatant: string;
      name: string;
      encounter?: string;
    };
    VehicleAttributeCappedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-attribute-capped';
      name: string;
      subject: components['schemas']['EventSubject'];
      trait: string;
      cost: number;
      /** @description In pips. */
      rating: number;
      refund: number;
      vehicle: string;
    };
    VehicleBlowTakenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-blow-taken';
      margin: number;
      severity: string;
      vehicle: string;
    };
    VehicleBodyGrewEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-body-grew';
      hitPoints: number;
      vehicle: string;
    };
    VehicleCashChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-cash-changed';
      by: number;
      vehicle: string;
    };
    /** @description Without a `target` it is a crash. */
    VehicleCollidedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-collided';
      combatant: string;
      name: string;
      target?: string;
      targetName?: string;
      encounter?: string;
    };
    VehicleConditionChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-condition-changed';
      name: string;
      from: components['schemas']['ConditionChangedEventFrom'] | null;
      to: components['schemas']['ConditionChangedEventFrom'] | null;
      vehicle: string;
    };
    VehicleCooldownChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-cooldown-changed';
      name: string;
      from: number | null;
      to: number | null;
      vehicle: string;
    };
    VehicleCreatedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-created';
      sheet: components['schemas']['EventNewSheet'];
      vehicle: string;
    };
    VehicleDamageSufferedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-damage-suffered';
      subject: components['schemas']['EventSubject'];
      damage: number;
      resistance: number;
      reasons?: components['schemas']['EventPrintedModifier'][];
      vehicle: string;
    };
    VehicleDeathRollsChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-death-rolls-changed';
      from: number;
      to: number;
      vehicle: string;
    };
    VehicleDeletedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-deleted';
      subject: components['schemas']['EventSubject'];
      vehicle: string;
    };
    /** @description The `target` is the vehicle. `distance` is null where Move is in dice, and for a stunt without a movement. */
    VehicleDrivenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-driven';
      combatant: string;
      name: string;
      target: string;
      targetName: string;
      speed: string;
      distance: number | null;
      unit: string;
      stunt?: string;
      encounter?: string;
    };
    VehicleEditedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-edited';
      changes: components['schemas']['CharacterEditedEventChanges'];
      subject: components['schemas']['EventSubject'];
      vehicle: string;
    };
    VehicleEffectAddedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-effect-added';
      effect: components['schemas']['EventActiveEffect'];
      vehicle: string;
    };
    VehicleEffectChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-effect-changed';
      /**
       * EventEffectState
       * @enum {string}
       */
      from: 'active' | 'ended' | 'used';
      /**
       * EventEffectState
       * @enum {string}
       */
      to: 'active' | 'ended' | 'used';
      effect: string;
      vehicle: string;
    };
    VehicleEffectGivenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-effect-given';
      subject: components['schemas']['EventSubject'];
      vehicle: string;
    };
    VehicleEffectLiftedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-effect-lifted';
      subject: components['schemas']['EventSubject'];
      vehicle: string;
    };
    VehicleEffectRemovedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-effect-removed';
      effect: string;
      vehicle: string;
    };
    VehicleFellEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-fell';
      vehicle: string;
    };
    VehicleGearGainedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-gear-gained';
      item: components['schemas']['EventGear'];
      vehicle: string;
    };
    VehicleGearHandledEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-gear-handled';
      name: string;
      subject: components['schemas']['EventSubject'];
      vehicle: string;
    };
    VehicleGearLostEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-gear-lost';
      gear: string;
      quantity: number;
      vehicle: string;
    };
    VehicleGearMovedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-gear-moved';
      /**
       * EventGearPlace
       * @enum {string}
       */
      from: 'dropped' | 'equipped' | 'stowed';
      /**
       * EventGearPlace
       * @enum {string}
       */
      to: 'dropped' | 'equipped' | 'stowed';
      gear: string;
      vehicle: string;
    };
    VehicleGearUsedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-gear-used';
      by: number;
      gear: string;
      vehicle: string;
    };
    VehicleGiftGivenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-gift-given';
      name: string | null;
      subject: components['schemas']['EventSubject'];
      to: components['schemas']['EventSubject'] | null;
      quantity: number;
      cash: number;
      vehicle: string;
    };
    VehicleHandChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-hand-changed';
      from: string | null;
      to: string | null;
      vehicle: string;
    };
    VehicleHitPointsChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-hit-points-changed';
      by: number;
      vehicle: string;
    };
    VehicleOptionBoughtEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-option-bought';
      name: string;
      subject: components['schemas']['EventSubject'];
      from: number;
      to: number;
      cost: number;
      options: components['schemas']['EventHeldOption'][];
      vehicle: string;
    };
    VehicleOptionSwitchedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-option-switched';
      subject: components['schemas']['EventSubject'];
      vehicle: string;
    };
    VehicleOptionUsedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-option-used';
      by: number;
      option: number;
      vehicle: string;
    };
    VehiclePartChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-part-changed';
      /**
       * EventVehiclePart
       * @enum {string}
       */
      part: 'armor' | 'engine' | 'maneuverability' | 'shields' | 'weapons';
      by: number;
      vehicle: string;
    };
    VehiclePointsAwardedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-points-awarded';
      subject: components['schemas']['EventSubject'];
      vehicle: string;
    };
    VehiclePointsChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-points-changed';
      kind: string;
      by: number;
      vehicle: string;
    };
    VehiclePointsSpentEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-points-spent';
      subject: components['schemas']['EventSubject'];
      vehicle: string;
    };
    VehiclePowerLearnedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-power-learned';
      name: string;
      subject: components['schemas']['EventSubject'];
      cost: number;
      power: string;
      vehicle: string;
    };
    VehiclePowerUsedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-power-used';
      subject: components['schemas']['EventSubject'];
      vehicle: string;
    };
    VehiclePurchaseTriedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-purchase-tried';
      name: string;
      subject: components['schemas']['EventSubject'];
      success: boolean;
      quantity: number;
      price: number | null;
      cost: number | null;
      vehicle: string;
    };
    VehicleRaiseCountedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-raise-counted';
      trait: string;
      after: number;
      vehicle: string;
    };
    VehicleRestTakenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-rest-taken';
      subject: components['schemas']['EventSubject'];
      minutes: number;
      behind?: boolean;
      vehicle: string;
    };
    VehicleRestedChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-rested-changed';
      from: number;
      to: number;
      vehicle: string;
    };
    VehicleRollSkippedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-roll-skipped';
      subject: components['schemas']['EventSubject'];
      vehicle: string;
    };
    VehicleShieldsChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-shields-changed';
      from: components['schemas']['EventVehicleBodyArcs'];
      to: components['schemas']['EventVehicleBodyArcs'];
      vehicle: string;
    };
    VehicleSkillLearnedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-skill-learned';
      skill: components['schemas']['EventSkill'];
      vehicle: string;
    };
    VehicleSkillsLoweredEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-skills-lowered';
      /** @description In pips. */
      by: number;
      vehicle: string;
    };
    VehicleSlowedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-slowed';
      combatant: string;
      name: string;
      speed: string;
      encounter?: string;
    };
    VehicleSpecializationLearnedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-specialization-learned';
      specialization: components['schemas']['EventSpecialization'];
      vehicle: string;
    };
    VehicleSuccessBoughtEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-success-bought';
      subject: components['schemas']['EventSubject'];
      trait: string;
      difficulty: number | null;
      vehicle: string;
    };
    VehicleTimeFeltEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-time-felt';
      subject: components['schemas']['EventSubject'];
      open: boolean;
      /**
       * TimeFeltEventOutcome
       * @enum {string}
       */
      outcome: 'died' | 'healed' | 'improved' | 'unchanged' | 'worsened';
      wound: string;
      hitPointsGained: number;
      woke: boolean;
      /** @description The names of the effects and the conditions that ended. */
      woreOff: string[];
      income: number;
      vehicle: string;
    };
    VehicleTimePassedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-time-passed';
      seconds: number;
      vehicle: string;
    };
    VehicleTraitRaisedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-trait-raised';
      name: string;
      /**
       * EventTraitKind
       * @enum {string}
       */
      kind: 'attribute' | 'skill' | 'specialization';
      subject: components['schemas']['EventSubject'];
      /** @description In pips. */
      from: number;
      /** @description In pips. */
      to: number;
      trait: string;
      cost: number;
      funds?: string;
      vehicle: string;
    };
    VehicleTreatmentGivenEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-treatment-given';
      subject: components['schemas']['EventSubject'];
      healer: string | null;
      success: boolean;
      vehicle: string;
    };
    VehicleWoundChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'vehicle-wound-changed';
      from: string;
      to: string;
      vehicle: string;
    };
    WeaponLoadedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'weapon-loaded';
      combatant: string;
      name: string;
      weapon: string;
      actionsLeft: number;
      encounter?: string;
    };
    WildOneRuledEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'wild-one-ruled';
      combatant: string;
      name: string;
      /**
       * EventWildOneRuling
       * @enum {string}
       */
      ruling: 'cancel' | 'complicate' | 'ignore';
      encounter?: string;
    };
    WoundChangedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'wound-changed';
      character: string;
      from: string;
      to: string;
      encounter?: string;
    };
    WoundLightenedEvent: {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'wound-lightened';
      combatant: string;
      name: string;
      encounter?: string;
    };
    /** @description A bonus or penalty as people write it (`+1D`, `-2`), and why it applies. */
    EventPrintedModifier: {
      value: string;
      reason: string;
    };
    EventAimed: {
      target: string;
      targetName: string;
    };
    /** @description Whom an entry is about, as they were then. The event that has it says what the command was. */
    EventSubject: {
      name: string;
      /**
       * EventCharacterKind
       * @enum {string}
       */
      kind: 'npc' | 'pc';
    };
    CampaignChangedEventChanges: {
      name?: string;
      externalId?: string | null;
      /** @description The id of the built-in ruleset that the house rules patch. */
      ruleset?: string;
      houseRules?: {
        [key: string]: unknown;
      };
      /** @description The edition of that game. Absent means the first. */
      edition?: number;
      /** @description Names the resolved ruleset document, which is in the log. */
      rulesetHash?: string;
      /** @description Whether players may send a `seed` of their own. The game master always may. */
      allowSeeds?: boolean;
      /** @description Whether players may type in real dice. The game master always may. */
      allowRealDice?: boolean;
      /** @description Whether players may give a new character better gear than the game's list has. Absent means no. */
      allowAnyGear?: boolean;
      /** @description Whether players need the game master for their own modifiers, rests and repeated treatments. Absent means no. */
      strict?: boolean;
    };
    EventAdventures: {
      ended: number;
      running: boolean;
    };
    EventCampaign: {
      id: string;
      name: string;
      externalId: string | null;
      /** @description The id of the built-in ruleset that the house rules patch. */
      ruleset: string;
      houseRules: {
        [key: string]: unknown;
      };
      /** @description The edition of that game. Absent means the first. */
      edition?: number;
      /** @description Names the resolved ruleset document, which is in the log. */
      rulesetHash: string;
      /** @description Whether players may send a `seed` of their own. The game master always may. */
      allowSeeds: boolean;
      /** @description Whether players may type in real dice. The game master always may. */
      allowRealDice: boolean;
      /** @description Whether players may give a new character better gear than the game's list has. Absent means no. */
      allowAnyGear?: boolean;
      /** @description Whether players need the game master for their own modifiers, rests and repeated treatments. Absent means no. */
      strict?: boolean;
      /** @description The seconds that have passed in the story. Absent means none. */
      clock?: number;
      /** @description Absent until the game master starts or ends one. */
      adventures?: components['schemas']['EventAdventures'];
    };
    EventRanges: {
      short: number;
      medium: number;
      long: number;
    };
    EventWeapon: {
      /** @description In pips. */
      damage: number;
      /** @description Whether the wielder's strength is added, as in `+2D`. */
      addsStrength: boolean;
      /** @description Whether it strikes hand to hand. */
      melee: boolean;
      /** @description The id of the skill or specialization that wields it. */
      skill?: string;
      /** @description The id of the attribute that wields it, for someone without that skill. */
      attribute?: string;
      range?: components['schemas']['EventRanges'];
      /** @description Made for throwing: an attack at range takes it out of the hand. */
      thrown?: boolean;
      /** @description The actions it takes to load before each shot. */
      loading?: number;
      /** @description Whether it enters a fight loaded. */
      loaded?: boolean;
      ammo?: number;
      /** @description The shots that one attack takes. */
      burst?: number;
      stun?: boolean;
      stunSetting?: boolean;
      /** @description Where each zone of an explosive ends. */
      blast?: number[];
      /** @description What is added to the thrower's strength to give its ranges. */
      strengthRange?: components['schemas']['EventRanges'];
      /** @description The ids of the attack options that it always brings. */
      options?: string[];
      /** @description Resisted by the energy value of armor that has one. */
      energy?: boolean;
      /** @description Teeth or claws: always at hand, and never dropped. */
      natural?: boolean;
      /** @description The scale that it attacks at, if not its wielder's. */
      scale?: number;
    };
    /** @description What a weapon has for being mounted on a vehicle. */
    EventMounting: {
      /** @description Absent for one that fires all round. */
      arcs?: ('aft' | 'fore' | 'port' | 'starboard')[];
      /** @description In pips. */
      fireControl?: number;
      /** @description What it adds to the target number. */
      difficulty?: number;
      /** @description It fires once in so many rounds. */
      every?: number;
      tractor?: boolean;
    };
    /** @description A rating where armor is rolled, and a plain number where it is flat. */
    EventArmor: {
      value: number;
      energy?: number;
    };
    EventTraitBonus: {
      /** @description The id of an attribute, a skill or a specialization. */
      trait: string;
      /** @description In pips. A negative one hinders. */
      bonus: number;
    };
    EventAmount: {
      /** @description In pips. Dice and pips. */
      rating?: number;
      flat?: number;
    };
    EventModifierWhen: {
      trait?: string[];
      range?: ('long' | 'medium' | 'melee' | 'point-blank' | 'short')[];
      tag?: ('energy' | 'extranormal' | 'passive' | 'penalized' | 'physical')[];
    };
    /** @description A change to one number. It is plain data, so exact odds and the simulator follow it with no code of their own. */
    EventModifier: {
      /**
       * EventQuantity
       * @enum {string}
       */
      on:
        | 'actions'
        | 'armor'
        | 'attack'
        | 'damage'
        | 'defense'
        | 'evasion'
        | 'influence'
        | 'initiative'
        | 'maneuverability'
        | 'minimum'
        | 'move'
        | 'piercing'
        | 'recovery'
        | 'resistance'
        | 'roll'
        | 'scale'
        | 'shield'
        | 'shields'
        | 'skill-price'
        | 'spell-points'
        | 'spell-recovery'
        | 'top-speed'
        | 'worn-armor';
      add: components['schemas']['EventAmount'];
      /** @description Multiplies the number as it stands before any modifier. */
      times?: number;
      /** @description In pips. Raises a rating that is lower. */
      atLeast?: number;
      /** @description The id of a trait whose rating is added. `effectsOn` looks it up. */
      diceOf?: string;
      /** @description The first rank of its effect that counts. */
      fromRank?: number;
      /** @description Whether it counts once, whatever the rank. */
      once?: boolean;
      /** @description It applies where each list that is given has a match. */
      when?: components['schemas']['EventModifierWhen'];
    };
    EventGear: {
      /** @description Unique on its sheet. */
      id: string;
      name: string;
      /**
       * EventGearPlace
       * @enum {string}
       */
      place: 'dropped' | 'equipped' | 'stowed';
      quantity?: number;
      weapon?: components['schemas']['EventWeapon'];
      mounting?: components['schemas']['EventMounting'];
      armor?: components['schemas']['EventArmor'];
      /** @description How far it lowers the magic maximum while equipped. */
      magic?: number;
      bonuses?: components['schemas']['EventTraitBonus'][];
      modifiers?: components['schemas']['EventModifier'][];
      /** @description The difficulty of the Funds roll that buys it, where that is not the list's. */
      price?: number;
      /** @description Its price in the game's smallest coin, where that is not the list's. */
      cost?: number;
      notes?: string;
    };
    /** @description An advantage, a disadvantage, a special ability or a perk. What it does is in the ruleset. */
    EventHeldOption: {
      id: string;
      rank: number;
      detail?: string;
      /** @description The ids of the traits that were chosen for it. */
      traits: string[];
      /** @description Its uses in this adventure. */
      used: number;
    };
    EventVehicleBodyArcs: {
      /** @description In pips. */
      fore?: number;
      /** @description In pips. */
      aft?: number;
      /** @description In pips. */
      port?: number;
      /** @description In pips. */
      starboard?: number;
    };
    /** @description What makes a sheet a vehicle's. Its Move, scale, weapons and health are where a character's are. */
    EventVehicleBody: {
      /** @description The id of its class of craft. */
      class: string;
      /** @description The id of the skill that pilots it, if not that of its class. */
      skill?: string;
      /** @description In pips. */
      toughness: number;
      /** @description In pips. */
      armor: number;
      /** @description In pips. It may be negative. */
      maneuverability: number;
      /** @description In pips. */
      shields: number;
      arcs: components['schemas']['EventVehicleBodyArcs'];
      /** @description How many it carries, crew included. Absent means any number. */
      seats?: number;
      crew?: number;
      /** @description Its share of the Move of the animals that draw it. */
      drawn?: number;
      enclosed?: boolean;
      hover?: boolean;
      /** @description The rating of its interstellar drive. */
      drive?: number;
      /** @description What it adds to the rolls of its crew. */
      bonuses: components['schemas']['EventTraitBonus'][];
      price?: number;
      cost?: number;
    };
    /** @description Every rating on a sheet is a total, with what it rests on. */
    EventSkill: {
      /** @description Its id in the ruleset, or the slug of a name that the ruleset does not list. */
      id: string;
      /** @description The name it had when it was learned. The ruleset's name for its id wins. */
      name: string;
      attribute: string;
      /** @description In pips. */
      rating: number;
    };
    /** @description Its id is `skill:slug`, and its name only the part after the colon. The skill need not have dice of its own. */
    EventSpecialization: {
      skill: string;
      /** @description Its id in the ruleset, or the slug of a name that the ruleset does not list. */
      id: string;
      /** @description The name it had when it was learned. The ruleset's name for its id wins. */
      name: string;
      attribute: string;
      /** @description In pips. */
      rating: number;
    };
    EventNewSheetStats: {
      hitPoints?: number;
      luck?: number;
      defense?: number;
      move?: number;
      magic?: number;
    };
    /** @description Damage that needs no roll to hit. */
    EventDanger: {
      /** @description A roll, or a total that is already known. */
      damage:
        | number
        | {
            [key: string]: unknown;
          };
      /** @description The part of it that reaches the bearer of an effect, if not all. */
      share?: number;
      stun?: boolean;
      armor?: boolean;
      energy?: boolean;
    };
    EventActiveEffectAffliction: {
      trait: string;
      difficulty: number;
      damage?: string;
      points?: number;
      treatable?: boolean;
    };
    EventActiveEffectCasting: {
      /** @description Links the effects that come of it. */
      id: string;
      /** @description The total of the first roll, and the bonus from its margin. Both are 0 until it is rolled. */
      total: number;
      by: string;
      tradition?: string;
      hostile?: boolean;
      upkeep?: boolean;
    };
    /** @description An effect that a character bears for a while. It is a copy, so a change of rules leaves it as it was. */
    EventActiveEffect: {
      /** @description Unique on its sheet. */
      id: string;
      /**
       * EventEffectState
       * @enum {string}
       */
      state: 'active' | 'ended' | 'used';
      /** @description Its whole time and what is left of it, or null where time does not end it. */
      seconds: number | null;
      secondsLeft: number | null;
      until: (
        | {
            rounds: number;
          }
        | {
            round: number;
          }
        | {
            turnOf: string;
          }
        | {
            attackBy: string;
          }
        | {
            outOf: string;
          }
        | {
            hurt: string;
          }
        | {
            fightOver: boolean;
          }
      )[];
      untilUsed?: boolean;
      /** @description The damage that it deals at the end of each round. */
      harm?: components['schemas']['EventDanger'];
      /** @description Makes it a poison or a disease. Its `seconds` are then the time between its rolls. */
      affliction?: components['schemas']['EventActiveEffectAffliction'];
      /** @description What gave it. A second effect from one source replaces the first. */
      source?: string;
      /** @description Whether the table heard its name when it began. */
      announced?: boolean;
      /** @description The casting that it comes from. The `upkeep` is what its caster bears to keep it up. */
      casting?: components['schemas']['EventActiveEffectCasting'];
      /** @description The service’s working state, whose fields may change in any release. The casting that it lets its bearer repeat. */
      repeats?: {
        [key: string]: unknown;
      };
      /** @description The reason that people are given for its modifiers. */
      name: string;
      modifiers: components['schemas']['EventModifier'][];
      /** @description How many times each modifier counts. Once, if left out. */
      rank?: number;
      forbids?: ('act' | 'cast' | 'defend' | 'hurry' | 'move')[];
      /** @description The action that ends it, for a refusal to suggest. */
      endedBy?: string;
    };
    EventCondition: {
      name: string;
      /** @description The ends of a round that it takes to wear off; null if it lasts until something ends it. */
      roundsLeft: number | null;
    };
    EventHealthDamaged: {
      armor?: number;
      maneuverability?: number;
      shields?: number;
      engine?: number;
      weapons?: number;
    };
    EventHealth: {
      /** @description The id of a wound level; with hit points, `healthy`, `dying` or `dead`. */
      wound: string;
      /** @description The conditions, in order of name. */
      conditions: components['schemas']['EventCondition'][];
      /** @description Counted down from the maximum, so that a change of the maximum needs no other. */
      hitPointsLost: number;
      /** @description The death rolls survived since the mortal wound, or the rounds that it has lasted. */
      deathRolls: number;
      /** @description The minutes that count toward the next roll to recover or to survive. Absent means none. */
      rested?: number;
      /** @description The dice, or the levels of top speed, that each part of a vehicle has lost until it is repaired. */
      damaged?: components['schemas']['EventHealthDamaged'];
    };
    EventNewSheetRaised: {
      after: number;
      traits: string[];
    };
    /** @description A sheet before the log has given it a version. */
    EventNewSheet: {
      id: string;
      name: string;
      externalId: string | null;
      /**
       * EventCharacterKind
       * @enum {string}
       */
      kind: 'npc' | 'pc';
      gear: components['schemas']['EventGear'][];
      /** @description Whether every member may read the sheet. */
      open: boolean;
      /** @description In the game's smallest coin. Absent means none. */
      cash?: number;
      options: components['schemas']['EventHeldOption'][];
      funds: string | null;
      /** @description Only a vehicle has it. Such a sheet has no traits, points or options. */
      vehicle?: components['schemas']['EventVehicleBody'];
      points: {
        [key: string]: number;
      };
      scale: number;
      /** @description Those of the two that a player chose. They give way to a name that the game master gave. */
      chosenByPlayer: ('externalId' | 'name')[];
      /** @description The member who plays it. */
      owner: string | null;
      /** @description Whether the limits of creation were waived. */
      freeform: boolean;
      /** @description Lost to evil: a villain that only the game master commands. */
      fallen: boolean;
      /** @description The attributes' ratings by id. One that is missing has no dice. */
      attributes: {
        [key: string]: number;
      };
      /** @description The attributes that have met their limit for good. */
      capped: string[];
      skills: components['schemas']['EventSkill'][];
      specializations: components['schemas']['EventSpecialization'][];
      stats: components['schemas']['EventNewSheetStats'];
      /** @description In pips. Stands in for the computed value, as a stat block may give one. */
      strengthDamage: number | null;
      /** @description The id of the weapon in hand. */
      inHand: string | null;
      /** @description The ids of the powers that it knows. */
      powers: string[];
      effects: components['schemas']['EventActiveEffect'][];
      health: components['schemas']['EventHealth'];
      /** @description The least margin of each wound level, where it differs from the ruleset's. */
      woundThresholds: {
        [key: string]: number;
      } | null;
      /** @description How many levels a minor character can take before it is out of the fight. */
      woundLevels: number | null;
      /** @description The id of one of the ruleset's, or any text on a freeform sheet. */
      species: string | null;
      vocation: string | null;
      /** @description In pips. What `funds` is rolled at, once the game master has written a rating there or it has been raised. */
      fundsRating?: number | null;
      /** @description The time on the campaign's clock from which each thing may be done again. */
      cooldowns?: {
        [key: string]: number;
      };
      /** @description The ids of the traits that were raised since so many adventures had ended, where advancement is paced. */
      raised?: components['schemas']['EventNewSheetRaised'];
      advantages: string[];
      disadvantages: string[];
      specialAbilities: string[];
      personality: string[];
      notes: string;
    };
    CharacterEditedEventChanges: {
      name?: string;
      externalId?: string | null;
      /**
       * EventCharacterKind
       * @enum {string}
       */
      kind?: 'npc' | 'pc';
      gear?: components['schemas']['EventGear'][];
      /** @description Whether every member may read the sheet. */
      open?: boolean;
      /** @description In the game's smallest coin. Absent means none. */
      cash?: number;
      options?: components['schemas']['EventHeldOption'][];
      funds?: string | null;
      /** @description Only a vehicle has it. Such a sheet has no traits, points or options. */
      vehicle?: components['schemas']['EventVehicleBody'];
      points?: {
        [key: string]: number;
      };
      scale?: number;
      /** @description Those of the two that a player chose. They give way to a name that the game master gave. */
      chosenByPlayer?: ('externalId' | 'name')[];
      /** @description The member who plays it. */
      owner?: string | null;
      /** @description Whether the limits of creation were waived. */
      freeform?: boolean;
      /** @description Lost to evil: a villain that only the game master commands. */
      fallen?: boolean;
      /** @description The attributes' ratings by id. One that is missing has no dice. */
      attributes?: {
        [key: string]: number;
      };
      /** @description The attributes that have met their limit for good. */
      capped?: string[];
      skills?: components['schemas']['EventSkill'][];
      specializations?: components['schemas']['EventSpecialization'][];
      stats?: components['schemas']['EventNewSheetStats'];
      /** @description In pips. Stands in for the computed value, as a stat block may give one. */
      strengthDamage?: number | null;
      /** @description The id of the weapon in hand. */
      inHand?: string | null;
      /** @description The ids of the powers that it knows. */
      powers?: string[];
      effects?: components['schemas']['EventActiveEffect'][];
      health?: components['schemas']['EventHealth'];
      /** @description The least margin of each wound level, where it differs from the ruleset's. */
      woundThresholds?: {
        [key: string]: number;
      } | null;
      /** @description How many levels a minor character can take before it is out of the fight. */
      woundLevels?: number | null;
      /** @description The id of one of the ruleset's, or any text on a freeform sheet. */
      species?: string | null;
      vocation?: string | null;
      /** @description In pips. What `funds` is rolled at, once the game master has written a rating there or it has been raised. */
      fundsRating?: number | null;
      /** @description The time on the campaign's clock from which each thing may be done again. */
      cooldowns?: {
        [key: string]: number;
      };
      /** @description The ids of the traits that were raised since so many adventures had ended, where advancement is paced. */
      raised?: components['schemas']['EventNewSheetRaised'];
      advantages?: string[];
      disadvantages?: string[];
      specialAbilities?: string[];
      personality?: string[];
      notes?: string;
    };
    ConditionChangedEventFrom: {
      /** @description The ends of a round that it takes to wear off; null if it lasts until something ends it. */
      roundsLeft: number | null;
    };
    MemberChangedEventChanges: {
      name?: string;
      /**
       * EventRole
       * @enum {string}
       */
      role?: 'gm' | 'player' | 'spectator';
      externalId?: string | null;
    };
    /** @description Where a roll is in the log: its entry, and its position among that entry's rolls. */
    EventRollRef: {
      index: number;
      roll: number;
    };
    ShieldsSetEventArcs: {
      fore?: string;
      aft?: string;
      port?: string;
      starboard?: string;
    };
    /**
     * @description Later releases add codes, so treat one that you do not know by its HTTP status.
     * @enum {string}
     */
    ErrorCode:
      | 'admin-key-required'
      | 'admin-only'
      | 'adventure-running'
      | 'already-acted'
      | 'already-aimed'
      | 'already-amended'
      | 'already-cast'
      | 'already-delayed'
      | 'already-founded'
      | 'already-in-encounter'
      | 'already-in-hand'
      | 'already-known'
      | 'already-moved'
      | 'already-on'
      | 'already-prone'
      | 'already-raised'
      | 'already-started'
      | 'already-upgraded'
      | 'ambiguous-name'
      | 'answer-not-kept'
      | 'answer-too-large'
      | 'at-maximum'
      | 'attack-option-does-not-apply'
      | 'attacker-defends'
      | 'attacks-itself'
      | 'attribute-capped'
      | 'bad-cursor'
      | 'bad-event-id'
      | 'bad-idempotency-key'
      | 'batch-size'
      | 'belongs-to-app'
      | 'beyond-repair'
      | 'beyond-the-log'
      | 'body-too-large'
      | 'campaign-busy'
      | 'campaign-full'
      | 'campaign-required'
      | 'cannot-act'
      | 'cannot-advance'
      | 'cannot-block'
      | 'cannot-cast'
      | 'cannot-combine'
      | 'cannot-copy'
      | 'cannot-defend'
      | 'cannot-hide'
      | 'cannot-move'
      | 'cannot-undo'
      | 'character-dead'
      | 'character-deleted'
      | 'character-fallen'
      | 'commitment-needs-key'
      | 'commitment-with-seed'
      | 'database-unavailable'
      | 'decision-pending'
      | 'defends-itself-only'
      | 'delayed-action-only'
      | 'dice-or-sheet'
      | 'dice-or-total'
      | 'encounter-ended'
      | 'encounter-not-started'
      | 'encounter-or-combatants'
      | 'encounter-running'
      | 'entry-hidden'
      | 'entry-too-large'
      | 'external-id-taken'
      | 'fight-too-long'
      | 'fight-under-way'
      | 'foreign-origin'
      | 'full-cover'
      | 'gm-only'
      | 'idempotency-key-reused'
      | 'import-too-large'
      | 'in-encounter'
      | 'inside-itself'
      | 'internal-error'
      | 'invalid-actor'
      | 'invalid-adjustment'
      | 'invalid-character'
      | 'invalid-chase'
      | 'invalid-crew'
      | 'invalid-effect'
      | 'invalid-export'
      | 'invalid-gift'
      | 'invalid-harm'
      | 'invalid-healing'
      | 'invalid-house-rules'
      | 'invalid-json'
      | 'invalid-modifier'
      | 'invalid-notation'
      | 'invalid-option'
      | 'invalid-power'
      | 'invalid-rating'
      | 'invalid-request'
      | 'invalid-rest'
      | 'invalid-roster'
      | 'invalid-spending'
      | 'invalid-targets'
      | 'invalid-time'
      | 'invalid-vehicle'
      | 'key-needed-to-amend'
      | 'key-needed-to-hide'
      | 'key-required'
      | 'last-gm'
      | 'log-is-ahead'
      | 'missing-defense'
      | 'missing-target'
      | 'missing-trait'
      | 'missing-weapon'
      | 'name-taken'
      | 'named-twice'
      | 'needs-attribute'
      | 'needs-socket'
      | 'no-actions-left'
      | 'no-active-character'
      | 'no-characters'
      | 'no-combatants'
      | 'no-dice'
      | 'no-difficulty'
      | 'no-hit-points'
      | 'no-jump-drive'
      | 'no-opponents'
      | 'no-pips'
      | 'no-points'
      | 'no-seat'
      | 'no-shields'
      | 'no-stun-setting'
      | 'no-such-app'
      | 'no-such-campaign'
      | 'no-such-character'
      | 'no-such-effect'
      | 'no-such-encounter'
      | 'no-such-entry'
      | 'no-such-invitation'
      | 'no-such-macro'
      | 'no-such-member'
      | 'no-such-roll'
      | 'no-such-route'
      | 'no-such-ruleset'
      | 'no-such-share'
      | 'no-such-ticket'
      | 'no-such-vehicle'
      | 'no-such-webhook'
      | 'no-uses-left'
      | 'no-vehicles'
      | 'no-wild-one'
      | 'no-wound-track'
      | 'nobody-to-roll'
      | 'not-a-weapon'
      | 'not-aboard'
      | 'not-between-adventures'
      | 'not-enough-cash'
      | 'not-enough-points'
      | 'not-for-sale'
      | 'not-for-vehicles'
      | 'not-held'
      | 'not-holding'
      | 'not-hurt'
      | 'not-in-this-game'
      | 'not-next'
      | 'not-prone'
      | 'not-reeling'
      | 'not-text'
      | 'not-the-only-action'
      | 'not-treatable'
      | 'not-your-character'
      | 'not-your-choice'
      | 'not-your-move'
      | 'not-your-roll'
      | 'not-your-turn'
      | 'nothing-delayed'
      | 'nothing-hidden'
      | 'nothing-pending'
      | 'nothing-to-adjust'
      | 'nothing-to-disarm'
      | 'nothing-to-load'
      | 'nothing-to-pick-up'
      | 'nothing-to-undo'
      | 'one-change'
      | 'one-source'
      | 'opening-after-start'
      | 'option-does-not-apply'
      | 'out-of-arc'
      | 'out-of-control'
      | 'out-of-range'
      | 'over-maximum'
      | 'overloaded'
      | 'player-share-full'
      | 'point-limit'
      | 'point-not-allowed'
      | 'points-do-not-mix'
      | 'private-address'
      | 'purchase-limit'
      | 'query-too-complex'
      | 'range-and-distance'
      | 'rate-limited'
      | 'real-dice-not-allowed'
      | 'roll-in-encounter'
      | 'roll-settled'
      | 'roster-too-large'
      | 'rules-do-not-fit'
      | 'seed-not-allowed'
      | 'several-encounters'
      | 'sheet-hidden'
      | 'shutting-down'
      | 'simulator-busy'
      | 'spectator'
      | 'stale-commitment'
      | 'stale-move'
      | 'stale-pending'
      | 'stale-version'
      | 'station-taken'
      | 'strict-campaign'
      | 'ticket-expired'
      | 'too-deep'
      | 'too-far'
      | 'too-fast'
      | 'too-heavy-to-throw'
      | 'too-many-actions'
      | 'too-many-amendments'
      | 'too-many-characters'
      | 'too-many-combatants'
      | 'too-many-dice'
      | 'too-many-effects'
      | 'too-many-encounters'
      | 'too-many-invitations'
      | 'too-many-macros'
      | 'too-many-members'
      | 'too-many-shields'
      | 'too-many-simulations'
      | 'too-many-streams'
      | 'too-many-totals'
      | 'too-many-traits'
      | 'too-many-webhooks'
      | 'too-much-cash'
      | 'too-much-gear'
      | 'too-much-magic'
      | 'unfit-template'
      | 'unknown-activity'
      | 'unknown-arc'
      | 'unknown-attack-option'
      | 'unknown-attribute'
      | 'unknown-called-shot'
      | 'unknown-choice'
      | 'unknown-combatant'
      | 'unknown-defense'
      | 'unknown-difficulty'
      | 'unknown-distance'
      | 'unknown-effect'
      | 'unknown-format'
      | 'unknown-gear'
      | 'unknown-hazard'
      | 'unknown-object'
      | 'unknown-option'
      | 'unknown-owner'
      | 'unknown-pace'
      | 'unknown-point'
      | 'unknown-power'
      | 'unknown-ruleset'
      | 'unknown-situation'
      | 'unknown-speed'
      | 'unknown-stunt'
      | 'unknown-template'
      | 'unknown-trait'
      | 'unknown-wound'
      | 'unreadable-json'
      | 'unreadable-line'
      | 'unreadable-request'
      | 'unsupported-media-type'
      | 'used-up'
      | 'weapon-not-in-hand'
      | 'weapon-not-loaded'
      | 'weapon-too-large'
      | 'webhook-member-left'
      | 'wrong-faces'
      | 'wrong-key'
      | 'wrong-ruleset'
      | 'wrong-station'
      | 'wrong-trait';
    /** @description How dice are thrown and read. */
    RulesetDice: {
      /** @description The sides of the die that "D" stands for. */
      sides: number;
      /**
       * @description What a 1 on the first throw of the wild die does. `cancel`: it is removed with the highest plain die. `confirm`: the same, and a second 1 on a further die is a complication. `complicate`: it counts, and is a complication. `ignore`: it just counts. `lose-success`: it takes a success away. `zero`: the total is 0. `none`: there is no wild die.
       * @enum {string}
       */
      wildDie: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
      /**
       * @description Whether faces are added up or counted as successes.
       * @enum {string}
       */
      scoring: 'sum' | 'successes';
      /** @description Where successes are counted: the lowest face that is one. */
      successFrom: number;
    };
    /** @description What attributes and skills are measured in. Three pips always make a die. */
    RulesetRatings: {
      /**
       * @description How a rating is written: "4D+2"; "4D"; "4", which is added to one die; or "d8".
       * @enum {string}
       */
      style: 'dice-and-pips' | 'dice' | 'number' | 'die-size';
      /** @description Whether three pips become a die in a roll, as on a sheet. */
      carry: boolean;
      /** @description For die-size ratings: the sizes, smallest first. */
      sizes: number[];
    };
    /** @description The kinds of point that characters hold, by id. Each effect but `none` belongs to one kind at most. */
    RulesetPoints: {
      [key: string]:
        | {
            /** @description What one is called, such as "fate point". */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description What several are called, if not the name with an "s". */
            plural?: string;
            /**
             * @description Buys one more die, before or after the roll. Requests call it `characterPoints`.
             * @enum {string}
             */
            effect: 'extra-die';
            /** @description The most that one roll may take, over all its amendments. */
            limit: number;
            /** @description Other limits by purpose, such as {"defense": 5}. */
            limitFor?: {
              [key: string]: number;
            };
            /** @description Whether a bought die is thrown again on its top face. */
            explodes: boolean;
          }
        | {
            /** @description What one is called, such as "fate point". */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description What several are called, if not the name with an "s". */
            plural?: string;
            /**
             * @description Doubles the rating, before the roll. Requests call it `fatePoint`.
             * @enum {string}
             */
            effect: 'double';
            /**
             * @description Whether 4D+2 becomes 8D+2 or 8D+4.
             * @enum {string}
             */
            doubles: 'dice' | 'dice-and-pips';
            /** @description Whether the same roll may also buy dice. */
            withExtraDice: boolean;
            /** @description Purposes it cannot be spent on. */
            notFor: string[];
          }
        | {
            /** @description What one is called, such as "fate point". */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description What several are called, if not the name with an "s". */
            plural?: string;
            /**
             * @description Adds a number to a total, before the roll. Requests call it `heroPoints`.
             * @enum {string}
             */
            effect: 'bonus';
            /** @description What each one adds. */
            add: number;
            /** @description The most that one roll may take. */
            limit: number;
            /** @description How often in a fight one may make a wound a level lighter. */
            lightens?: number;
          }
        | {
            /** @description What one is called, such as "fate point". */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description What several are called, if not the name with an "s". */
            plural?: string;
            /**
             * @description Adds dice to skill rolls while held. Gaining one risks a fall.
             * @enum {string}
             */
            effect: 'corruption';
            /** @description The dice that each one adds. */
            bonusDice: number;
            /** @description Added to a plain die on gaining one. A total below the points held is a fall, and the character passes to the game master. */
            fallBonus: number;
          }
        | {
            /** @description What one is called, such as "fate point". */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description What several are called, if not the name with an "s". */
            plural?: string;
            /**
             * @description Buys a success, a reroll, a softened hit or a change to the story. The stat `luck` caps it.
             * @enum {string}
             */
            effect: 'luck';
            /** @description How often one roll may be thrown again. */
            rerolls: number;
            /** @description The hit points that a softened hit takes. */
            softensTo: number;
          }
        | {
            /** @description What one is called, such as "fate point". */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description What several are called, if not the name with an "s". */
            plural?: string;
            /**
             * @description Pays for a spell, whether it works or not. The stat `magic` caps it.
             * @enum {string}
             */
            effect: 'spell';
            /** @description The price of one casting. */
            cost: number;
          }
        | {
            /** @description What one is called, such as "fate point". */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description What several are called, if not the name with an "s". */
            plural?: string;
            /**
             * @description Only counted: awarded by the game master, and spent as the table likes.
             * @enum {string}
             */
            effect: 'none';
          };
    };
    /** @description The price of doing several things in a round. */
    RulesetExtraActions: {
      /** @description The dice that each counted action takes off all of them. */
      penalty: number;
      /**
       * @description Whether three actions count as two or as three.
       * @enum {string}
       */
      count: 'after-first' | 'all-when-several';
    };
    /** @description The named difficulties, by id. */
    RulesetLadder: {
      [key: string]: {
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description The number to reach. */
        value: number;
      };
    };
    /** @description What equal numbers mean. */
    RulesetTies: {
      /**
       * @description A check whose total equals the difficulty.
       * @enum {string}
       */
      check: 'succeeds' | 'fails';
      /**
       * @description An attack whose total equals the target number.
       * @enum {string}
       */
      attack: 'succeeds' | 'fails';
      /**
       * @description Who wins a contest of equal totals.
       * @enum {string}
       */
      contest: 'first' | 'second' | 'tie';
    };
    /** @description How damage becomes wounds. */
    RulesetInjury: {
      /**
       * @description `track`: the margin of damage over resistance gives a level. `body-points` and `hit-points`: what gets past armor comes off a total, which is rolled at creation or is a stat.
       * @enum {string}
       */
      kind: 'track' | 'body-points' | 'hit-points';
      /**
       * @description How a hit joins an old wound. `worsen`: it is at least one level worse, so two stuns make a wound. `add`: their steps add up, and a stun has none. `worsen-if-wounded`: as `worsen`, but stuns alone do not add up. `worsen-if-grave`: the worse of the two stands, until a `grave` level.
       * @enum {string}
       */
      stack: 'worsen' | 'add' | 'worsen-if-wounded' | 'worsen-if-grave';
      /** @description The level of a hit that reaches no margin, where no hit is harmless. */
      least?: string;
      /** @description How many levels lighter the hit of a stun weapon is. */
      stunWeaponLighter: number;
      /** @description Whether such a hit also leaves its target unconscious, a minute for each point over resistance. */
      stunKnocksOut?: boolean;
      /** @description The level at which one blow kills outright. */
      killingBlow?: string;
      /** @description The wound levels, by id. */
      levels: {
        [key: string]: {
          /** @description What players see and type. */
          name: string;
          /** @description Other names that people may type. */
          aliases?: string[];
          /** @description Its place on the track. The lowest is unhurt. */
          order: number;
          /** @description The least damage over resistance that deals it. Without one, only stacking reaches it. */
          margin?: number;
          /** @description With hit points: it applies while more than this percentage is left. */
          percentOver?: number;
          /** @description With hit points: it applies while at least this percentage is left. */
          percentFrom?: number;
          /** @description The dice that it takes off rolls. */
          penalty: number;
          /**
           * @description Only the able can act. The dying die when the encounter ends.
           * @enum {string}
           */
          state: 'able' | 'unconscious' | 'dying' | 'dead';
          /** @description Whether reaching it knocks the character down. */
          prone: boolean;
          /** @description Under `worsen-if-grave`: whether any further hit but the lightest makes it a level worse. */
          grave?: boolean;
          /** @description Makes it a stun: a level that wears off. */
          stun?: {
            /** @description How many rounds after this one its penalty lasts, or "die" for a plain die of rounds. */
            rounds: number | 'die';
            /** @description Whether the level stays, until rest, once its penalty has ended. */
            lingers: boolean;
          };
          /** @description The difficulty of the roll to stay conscious on reaching it. */
          stayConscious?: number;
          /** @description The dice of minutes that a failure leaves it unconscious. Without them, until it rests or is treated. */
          faintDice?: number;
          /** @description A roll each round that must meet a difficulty, or the character dies. The difficulty starts at `start`, and goes up by `rise` after `every` rounds. */
          deathRoll?: {
            /** @description The first difficulty. */
            start: number;
            /** @description How much the difficulty rises. */
            rise: number;
            /** @description The rounds between rises. */
            every: number;
          };
        };
      };
    };
    /** @description The attributes that every character has. */
    RulesetAttributes: {
      [key: string]: {
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description Its place on a sheet. Those without one come last, by name. */
        order?: number;
        /** @description Whether it may have no dice and has no cap. Its skills then need dice in it. */
        extranormal?: boolean;
      };
    };
    /** @description The listed skills. A sheet may add others under any attribute. */
    RulesetSkills: {
      [key: string]: {
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description Its place on a sheet. Those without one come last, by name. */
        order?: number;
        /** @description The attribute that it rests on, which is rolled by someone without dice in the skill. */
        attribute: string;
        /** @description False for a skill that can have no specializations. */
        specializes?: boolean;
      };
    };
    /** @description Species, with their bounds. */
    RulesetSpecies: {
      [key: string]: {
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description The least at creation. */
        min?: string;
        /** @description The most at creation. */
        max?: string;
        /** @description The most that advancement can reach. */
        advancesTo?: string;
        /** @description Bounds that differ, by attribute. */
        attributes?: {
          [key: string]: {
            /** @description The least at creation. */
            min?: string;
            /** @description The most at creation. */
            max?: string;
            /** @description The most that advancement can reach. */
            advancesTo?: string;
          };
        };
        /** @description Starting stats that differ. */
        stats?: {
          [key: string]: number;
        };
        /** @description How its body is hurt and healed, if not as the game’s `injury` says. Two tracks may share a level’s id only if it has the same name and state on both. */
        injury?: {
          /**
           * @description `track`: the margin of damage over resistance gives a level. `body-points` and `hit-points`: what gets past armor comes off a total, which is rolled at creation or is a stat.
           * @enum {string}
           */
          kind: 'track' | 'body-points' | 'hit-points';
          /**
           * @description How a hit joins an old wound. `worsen`: it is at least one level worse, so two stuns make a wound. `add`: their steps add up, and a stun has none. `worsen-if-wounded`: as `worsen`, but stuns alone do not add up. `worsen-if-grave`: the worse of the two stands, until a `grave` level.
           * @enum {string}
           */
          stack: 'worsen' | 'add' | 'worsen-if-wounded' | 'worsen-if-grave';
          /** @description The level of a hit that reaches no margin, where no hit is harmless. */
          least?: string;
          /** @description How many levels lighter the hit of a stun weapon is. */
          stunWeaponLighter: number;
          /** @description Whether such a hit also leaves its target unconscious, a minute for each point over resistance. */
          stunKnocksOut?: boolean;
          /** @description The level at which one blow kills outright. */
          killingBlow?: string;
          /** @description The wound levels, by id. */
          levels: {
            [key: string]: {
              /** @description What players see and type. */
              name: string;
              /** @description Other names that people may type. */
              aliases?: string[];
              /** @description Its place on the track. The lowest is unhurt. */
              order: number;
              /** @description The least damage over resistance that deals it. Without one, only stacking reaches it. */
              margin?: number;
              /** @description With hit points: it applies while more than this percentage is left. */
              percentOver?: number;
              /** @description With hit points: it applies while at least this percentage is left. */
              percentFrom?: number;
              /** @description The dice that it takes off rolls. */
              penalty: number;
              /**
               * @description Only the able can act. The dying die when the encounter ends.
               * @enum {string}
               */
              state: 'able' | 'unconscious' | 'dying' | 'dead';
              /** @description Whether reaching it knocks the character down. */
              prone: boolean;
              /** @description Under `worsen-if-grave`: whether any further hit but the lightest makes it a level worse. */
              grave?: boolean;
              /** @description Makes it a stun: a level that wears off. */
              stun?: {
                /** @description How many rounds after this one its penalty lasts, or "die" for a plain die of rounds. */
                rounds: number | 'die';
                /** @description Whether the level stays, until rest, once its penalty has ended. */
                lingers: boolean;
              };
              /** @description The difficulty of the roll to stay conscious on reaching it. */
              stayConscious?: number;
              /** @description The dice of minutes that a failure leaves it unconscious. Without them, until it rests or is treated. */
              faintDice?: number;
              /** @description A roll each round that must meet a difficulty, or the character dies. The difficulty starts at `start`, and goes up by `rise` after `every` rounds. */
              deathRoll?: {
                /** @description The first difficulty. */
                start: number;
                /** @description How much the difficulty rises. */
                rise: number;
                /** @description The rounds between rises. */
                every: number;
              };
            };
          };
        };
        /** @description The options that it brings, at their prices. */
        options?: {
          /** @description One of `options`. */
          option: string;
          /** @description By default, its lowest. */
          rank?: number;
          /** @description Such as `hearing`. */
          detail?: string;
          /** @description The ids of the chosen traits. */
          traits?: string[];
        }[];
        /** @description While a game has only samples, a sheet may name any other species. */
        sample?: boolean;
      };
    };
    /** @description Sizes that a sheet may name in place of a scale. */
    RulesetSizes: {
      [key: string]: {
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description Its scale, where a human is 0. */
        scale: number;
      };
    };
    /** @description The plain numbers that a character has, and what each starts at. */
    RulesetStats: {
      [key: string]: number;
    };
    /** @description Which trait serves which purpose. */
    RulesetPurposes: {
      /** @description What is rolled for raw strength: Body Points, recovery, shoving and bearing armor. */
      strength: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled for the strength behind a blow. */
      damage: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled to resist damage. */
      resistance: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled for turn order. */
      initiative: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled for quickness. */
      agility: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled to hit with bare or natural weapons. */
      unarmed: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled to hit with a hand weapon that names no trait. */
      melee: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled to hit with a ranged weapon that names no trait. */
      ranged: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled to hit with a thrown weapon. */
      throwing: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled to dodge. */
      dodge: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled to parry. */
      parry: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled to move fast or over bad ground. */
      movement: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled to stay conscious. */
      consciousness: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled to survive a mortal wound. */
      survival: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled to treat a wound. */
      medicine: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description What is rolled to cast a spell. */
      spell: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
    };
    /** @description Gear that can be asked for by name. */
    RulesetGear: {
      [key: string]: {
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description Makes it a weapon. With a leading "+" the wielder’s strength is added. */
        damage?: string;
        /** @description The skill that wields it. */
        skill?: string;
        /** @description The attribute that wields it, for someone without that skill. */
        attribute?: string;
        /** @description How far it reaches. */
        range?: {
          /** @description Where short range ends. */
          short: number;
          /** @description Where medium range ends. */
          medium: number;
          /** @description Where long range ends. */
          long: number;
        };
        /** @description Whether it strikes hand to hand. By default, if it has no range. */
        melee?: boolean;
        /** @description Whether it is made for throwing. */
        thrown?: boolean;
        /** @description The actions it takes to load before each shot. */
        loading?: number;
        /** @description Whether it enters a fight loaded. */
        loaded?: boolean;
        /** @description The shots it holds. They are counted under `countAmmo`. */
        ammo?: number;
        /** @description The shots that one attack takes, for an automatic weapon. */
        burst?: number;
        /** @description Whether it can be set to stun. */
        stunSetting?: boolean;
        /** @description Makes it an explosive: where each zone ends. */
        blast?: number[];
        /** @description In place of `range`: what is added to the thrower’s strength, at 4 a die and 1 a pip. */
        strengthRange?: {
          /** @description What is added for short range. */
          short: number;
          /** @description What is added for medium range. */
          medium: number;
          /** @description What is added for long range. */
          long: number;
        };
        /** @description The attack options that it always brings. */
        options?: string[];
        /** @description Whether it stuns rather than wounds. */
        stun?: boolean;
        /** @description Whether armor resists it with its energy value. */
        energy?: boolean;
        /** @description Whether it is part of the body, like teeth or claws. */
        natural?: boolean;
        /** @description Makes it armor: dice where armor is rolled, otherwise a number. */
        armor?: string;
        /** @description Its armor against energy weapons, where that differs. */
        energyArmor?: string;
        /** @description How far it lowers the magic maximum while equipped. */
        magic?: number;
        /** @description What it adds to rolls, such as "+1D", by trait. */
        bonuses?: {
          [key: string]: string;
        };
        /** @description Whether it is a tool. Of several tools for one trait, only the best counts. */
        tool?: boolean;
        /** @description What else it changes while equipped. */
        modifiers?: {
          /**
           * @description The number that it changes. `roll`: checks, attacks and dodges. `evasion`: a dodge or a parry. `defense`: the number to hit the character. `piercing`: the armor that its attacks cancel. `actions`: the actions that cost no dice. `minimum`: the least total for each die. `recovery`: natural healing. `skill-price`: the price of raising a skill. `influence`: the difficulty of swaying the character. `maneuverability`, `top-speed` (in levels) and `shields` are a vehicle’s.
           * @enum {string}
           */
          on:
            | 'roll'
            | 'initiative'
            | 'attack'
            | 'evasion'
            | 'damage'
            | 'resistance'
            | 'defense'
            | 'armor'
            | 'piercing'
            | 'move'
            | 'actions'
            | 'scale'
            | 'minimum'
            | 'recovery'
            | 'skill-price'
            | 'influence'
            | 'maneuverability'
            | 'top-speed'
            | 'shields';
          /** @description Limits it to these traits, and to all that rests on them. */
          trait?: string | string[];
          /** @description Limits it to the traits that `choose` asks for. */
          chosen?: boolean;
          /** @description What it adds for each rank, such as "+1D" or "-2". */
          add?: string;
          /** @description In place of `add`: multiplies the unmodified number. */
          times?: number;
          /** @description In place of `add`: raises a lower rating to this one. */
          atLeast?: string;
          /** @description In place of `add`: adds the character’s rating in this trait. */
          diceOf?: string;
          /** @description Limits it to these ranges. */
          range?: ('melee' | 'point-blank' | 'short' | 'medium' | 'long')[];
          /**
           * @description Limits armor or resistance to one type of damage.
           * @enum {string}
           */
          against?: 'physical' | 'energy' | 'extranormal';
          /** @description Limits defense to a target that does not dodge or parry. */
          passive?: boolean;
          /** @description The first rank that counts; 1 by default. */
          fromRank?: number;
          /** @description Whether it counts once, whatever the rank. */
          once?: boolean;
        }[];
        /** @description The scale that it attacks at, if not its wielder’s. */
        scale?: number;
        /** @description The difficulty of the Funds roll that buys it: a number, or a name on the ladder. */
        price?: number | string;
        /** @description Its price in cash, in the game’s smallest coin. */
        cost?: number;
        /** @description Whether it belongs to another book. It works by name, but is neither listed nor for sale. */
        foreign?: boolean;
      };
    };
    /** @description How weapons and armor work. */
    RulesetEquipment: {
      /**
       * @description How much strength adds to damage: half its whole dice rounded up, or all of it.
       * @enum {string}
       */
      strengthDamage: 'half' | 'whole';
      /** @description The damage of bare hands, written like a weapon’s. */
      unarmedDamage: string;
      /**
       * @description Whether armor is dice that are rolled or a plain number.
       * @enum {string}
       */
      armor: 'rolled' | 'flat';
      /** @description The most armor that counts, by the rating of strength. */
      armorLimits?: {
        [key: string]: number;
      };
      /** @description The most that a player’s own flat armor may come to in all. */
      playerArmor?: number;
      /** @description Layers of armor add up, but never two of one name, and a further layer under 1D adds only a pip. Each layer after the first takes the hindrance off rolls of agility. A shield is no layer. */
      layers?: {
        /** @description What each layer after the first takes off rolls of agility. */
        hindrance: number;
        /** @description The words that mark an item’s name as a shield, which is no layer. */
        shields: string[];
      };
      /** @description What each die of worn armor takes off rolls of agility. */
      encumbrance?: number;
      /** @description The most that toughness and armor may come to together. */
      mostResistance?: string;
      /** @description Whether resistance is a static score of 3 for each die, plus pips and armor, and is not rolled. */
      soak?: boolean;
      /** @description Whether Move falls by the armor that counts. */
      armorSlows: boolean;
      /** @description Whether a weapon’s damage may be no larger than the trait wielding it. */
      weaponLimit: boolean;
    };
    /** @description The budgets and bounds of a new character. */
    RulesetCreation: {
      /** @description What a player character starts with. */
      pc: {
        /** @description The dice to share out among attributes. */
        attributes?: {
          /** @description A fixed part. */
          base?: string;
          /** @description A part for each attribute that is not extranormal. */
          perAttribute?: string;
        };
        /** @description The dice to share out among skills. */
        skills: {
          /** @description A fixed part. */
          base?: string;
          /** @description A part for each attribute that is not extranormal. */
          perAttribute?: string;
        };
        /** @description The points to start with, by kind. */
        points: {
          [key: string]: number;
        };
      };
      /** @description What any other character starts with. */
      npc: {
        /** @description The dice to share out among attributes. */
        attributes?: {
          /** @description A fixed part. */
          base?: string;
          /** @description A part for each attribute that is not extranormal. */
          perAttribute?: string;
        };
        /** @description The dice to share out among skills. */
        skills: {
          /** @description A fixed part. */
          base?: string;
          /** @description A part for each attribute that is not extranormal. */
          perAttribute?: string;
        };
        /** @description The points to start with, by kind. */
        points: {
          [key: string]: number;
        };
      };
      /** @description The least in an attribute, unless the species says otherwise. */
      attributeMin: string;
      /** @description The most in an attribute, unless the species says otherwise. */
      attributeMax: string;
      /** @description Ratings to hand out one each, in place of a budget. */
      attributeArray?: string[];
      /** @description The most that a skill may stand above its attribute. */
      skillMax?: string;
      /** @description The price and the limit of specializations. A game without this has none. */
      specializations?: {
        /** @description The specialization dice that one skill die buys. */
        perSkillDie: number;
        /** @description The most that one may stand above its skill. */
        max: string;
      };
      /** @description The skill dice that an attribute die is worth, when disadvantages or a pool pay for it. */
      attributeDie?: number;
      /** @description The points of `creation: "points"`, of which a skill die is one. */
      pool?: number;
      /** @description How many points may be moved from one stat to another. */
      statShift: number;
      /** @description The species of a character that names none. */
      species?: string;
    };
    /** @description How traits are raised. Nobody advances during a fight. */
    RulesetAdvancement: {
      /**
       * @description How far one advancement raises a trait.
       * @enum {string}
       */
      step: 'pip' | 'die' | 'die-size';
      /** @description Whether the game master grants advancement, in place of points buying it. */
      milestones: boolean;
      /** @description The kind of point that pays. */
      paidIn: string;
      /** @description The points that a step costs, for each whole die of the skill. */
      skillCost: number;
      /** @description The same for an attribute, whose skills rise with it, and for Funds. */
      attributeCost: number;
      /** @description Multiplies the price for a specialization, which is rounded up. */
      specializationFactor: number;
      /** @description Multiplies the price for an extranormal skill. */
      extranormalFactor: number;
      /** @description The price of the first die of an extranormal attribute, which is bought whole. */
      firstExtranormalDie?: number;
      /** @description Multiplies the price for an extranormal skill again, without a teacher. */
      untaughtFactor?: number;
      /** @description The Body Points that each new pip of strength adds. */
      bodyPointsPerPip?: number;
      /** @description Whether characters advance only between adventures, and each trait by one step each time. */
      paced?: boolean;
      /** @description Multiplies every price, after rounding. */
      priceFactor: number;
      /** @description The most that an attribute can reach, whatever the species. */
      attributeMax?: string;
      /** @description A raised attribute that rolls higher than these dice is not raised after all, and is capped for good. Extranormal attributes and Funds skip the roll. */
      limitRoll?: {
        /** @description The game master’s roll. If the new rating rolls higher, it is not gained. */
        against: string;
        /** @description The share of the price that then comes back. */
        refund: number;
      };
    };
    /** @description Medicine, rest and the roll against death. */
    RulesetHealing: {
      /** @description The difficulty of lifting a wound by one level with medicine, by wound level. */
      treatment: {
        [key: string]: number;
      };
      /** @description How rest and a roll of strength lift a wound by one level, by wound level. */
      rest: {
        [key: string]: {
          /** @description How long it takes. */
          minutes: number;
          /** @description Of the recovery roll, where there is one. */
          difficulty?: number;
          /** @description Whether it heals the wound whole, not just by one level. */
          outright?: boolean;
        };
      };
      /** @description The time between death rolls outside a fight. Without it there are none. */
      deathRollMinutes?: number;
      /** @description Whether that time makes the roll harder as its rounds would in a fight. If not, each roll counts as one round. */
      deathRollsCountTime?: boolean;
      /** @description Whether a wild 1 on a recovery roll makes the wound a level worse. */
      wildOneWorsens?: boolean;
      /** @description The ways to spend time, by id. */
      activities?: {
        [key: string]: {
          /** @description What players see and type. */
          name: string;
          /** @description Other names that people may type. */
          aliases?: string[];
          /** @description The dice added to the roll that lifts a wound level. */
          dice?: number;
          /** @description The dice added to the roll that gives back Body Points. */
          bodyPointDice?: number;
          /** @description How many times as long each wound level takes. */
          slower?: number;
          /** @description False where time passes, and nobody recovers. */
          restores?: boolean;
        };
      };
      /** @description The price of a mortal wound that is treated late. */
      lateHelp?: {
        /** @description What the patient rolls against the minutes gone by. A failure is death. */
        trait: string;
        /** @description What a patient who survives loses, from the shortest wait up. */
        losses: {
          /** @description It applies once more minutes than this have gone by. */
          after: number;
          /** @description What every skill loses, down to its attribute. */
          dice: number;
        }[];
      };
      /** @description Body Points, for a game whose `injury.kind` is `body-points`. */
      bodyPoints?: {
        /** @description Added to a strength roll to give a new character’s Body Points. */
        base: number;
        /** @description The rest that earns one recovery roll. */
        minutes: number;
        /** @description What a recovery or medicine total gives back, from the lowest total up. */
        recovery: {
          /** @description The least total. */
          from: number;
          /** @description A fixed number of points. */
          points?: number;
          /** @description Dice of points. */
          dice?: string;
        }[];
      };
      /** @description Short and long rests. */
      breaks?: {
        /** @description The minutes that give back a roll of hit points and a roll of magic. */
        short: number;
        /** @description The minutes that give back all of both. */
        long: number;
      };
    };
    /** @description Characters that are ready to play. */
    RulesetTemplates: {
      [key: string]: {
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description One line on who this is. */
        description?: string;
        /**
         * @description Whose budgets it is built to.
         * @enum {string}
         */
        kind: 'pc' | 'npc';
        /** @description Whether it is held to no budget. Only the game master may then use it. */
        freeform?: boolean;
        /** @description Ratings by attribute. */
        attributes: {
          [key: string]: string;
        };
        /** @description Totals by skill. */
        skills?: {
          [key: string]: string;
        };
        /** @description The attribute of each skill that the game does not list. */
        skillAttributes?: {
          [key: string]: string;
        };
        /** @description From the list of gear. The first weapon starts in hand. */
        gear?: string[];
        /** @description Stats that differ from the starting ones. */
        stats?: {
          [key: string]: number;
        };
        /** @description Its species. */
        species?: string;
        /** @description Its vocation. */
        vocation?: string;
        /** @description Fewer wound levels, for a minor character. Past the last it is out of the fight. */
        woundLevels?: number;
        /** @description Its size, where a human is 0. */
        scale?: number;
        /** @description Its options. */
        options?: {
          /** @description One of `options`. */
          option: string;
          /** @description By default, its lowest. */
          rank?: number;
          /** @description Such as `hearing`. */
          detail?: string;
          /** @description The ids of the chosen traits. */
          traits?: string[];
        }[];
        /** @description The ids of the powers that it knows. */
        powers?: string[];
      };
    };
    /** @description The rules of a fight. */
    RulesetCombat: {
      /** @description The length of a round. */
      roundSeconds: number;
      /** @description Who goes when: by `initiative` rolls, or with the sides alternating in a `free` order or round the `table`. */
      turnOrder: {
        /**
         * @description `initiative`: the highest roll first. `free`: party and enemies alternate, and each picks who goes. `table`: they alternate in seating order.
         * @enum {string}
         */
        kind: 'initiative' | 'free' | 'table';
        /** @description Whether initiative is rolled again each round. */
        everyRound: boolean;
        /** @description The attributes that settle tied initiative, in order. After them, whoever joined first goes first. */
        tieBreakers: string[];
      };
      /** @description The most actions that a turn may have. */
      actionsPerTurn?: number;
      /** @description Whether a turn may have only as many actions as leave its best trait a die. */
      keepsADie?: boolean;
      /** @description What it takes to hit. */
      attack: {
        /** @description The target number before modifiers, for a target without a defense stat. */
        difficulty: number;
        /** @description The least that a target number can be. */
        floor: number;
        /**
         * @description What a dodge or parry roll replaces, even when it is lower: the `difficulty` alone, or `everything`, range and cover included.
         * @enum {string}
         */
        defenseReplaces: 'difficulty' | 'everything';
        /** @description How far a hand weapon reaches. */
        reach: number;
        /** @description The distance up to which a shot is at point blank. */
        pointBlank: number;
      };
      /** @description What each range adds to the target number. Nothing beyond long range can be hit. */
      ranges: {
        /** @description Hand to hand. */
        melee: number;
        /** @description A shot from a step or two away. */
        'point-blank': number;
        /** @description Within the weapon's first band. */
        short: number;
        /** @description Within its second band. */
        medium: number;
        /** @description Within its last band. */
        long: number;
      };
      /** @description Degrees of cover or poor light, by id. Nobody in full cover can be hit. */
      cover: {
        [key: string]: {
          /** @description The least cover that earns the modifier. */
          percent: number;
          /** @description Added to the target number. */
          modifier: number;
        };
      };
      /** @description The ways to defend, by id. */
      defenses: {
        [key: string]: {
          /** @description What players see and type. */
          name: string;
          /** @description Other names that people may type. */
          aliases?: string[];
          /**
           * @description A `dodge` roll sets the target number, and so does a `parry` in melee. A `block` takes the defender's weapon damage off the blow, and a `spell` its own difficulty. A `static` one is taken on one's own turn, and adds its bonus to a static defense.
           * @enum {string}
           */
          kind: 'dodge' | 'parry' | 'block' | 'spell' | 'static';
          /** @description Whether it takes a whole turn. */
          full: boolean;
          /** @description Added to the roll. */
          bonus: number;
          /** @description Of a spell whose caster names none. */
          difficulty?: number;
          /** @description The static defense that it adds to. By default, all of them. */
          raises?: string;
        };
      };
      /** @description Scores of 3 for each die of a trait, plus its pips, by id. The best that applies is the target number, unless a dodge is rolled in its place. */
      staticDefenses?: {
        [key: string]: {
          /** @description What players see and type. */
          name: string;
          /** @description Other names that people may type. */
          aliases?: string[];
          /**
           * @description The purpose whose trait gives the score, or `weapon` for the trait of the hand weapon that is held.
           * @enum {string}
           */
          from: 'dodge' | 'parry' | 'unarmed' | 'weapon';
          /** @description Whether it counts only hand to hand, and then without the modifiers for range and scale. */
          meleeOnly: boolean;
        };
      };
      /** @description Defending out of turn. */
      reactions: {
        /**
         * @description What a defense out of turn costs. `coming-action`: one more action of the coming turn. `round-action`: a declared action if any is left, else one more this round. `coming-penalty`: a die off the coming turn, and none off the defense.
         * @enum {string}
         */
        cost: 'coming-action' | 'round-action' | 'coming-penalty';
        /**
         * @description How long an ordinary defense out of turn protects.
         * @enum {string}
         */
        lasts: 'until-next-turn' | 'one-attack';
        /** @description The attribute whose dice limit the defenses between two turns. */
        limit?: string;
        /** @description False where a defense is made only on one’s own turn. */
        allowed?: boolean;
        /** @description Whether the turn that a full defense has taken has no free move either. */
        fullTakesMove?: boolean;
      };
      /** @description Getting about. */
      movement: {
        /** @description What distances are measured in. */
        unit: string;
        /** @description The ways to move, by id. */
        paces: {
          [key: string]: {
            /** @description What players see and type. */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description The most ground it covers, in Moves. */
            multiple: number;
            /** @description The actions it takes. */
            actions: number;
            /** @description Calls for a check, this many steps up the ladder from the terrain's difficulty, which is the lowest rung by default. */
            terrainSteps?: number;
            /** @description Whether the total of a movement roll is added to the ground. */
            addsRoll?: boolean;
            /** @description Multiplies the ground when it is the only action. */
            alone?: number;
          };
        };
        /** @description Lets one action cover any distance, at a difficulty that grows with each Move after the first. A failure covers one Move. */
        perMultiple?: {
          /** @description The difficulty of covering up to two Moves. */
          first: number;
          /** @description What each further Move adds. */
          step: number;
        };
      };
      /** @description Rules that only some games have. */
      options: {
        /** @description Each round of aiming adds a die to the attack, up to a limit. */
        aim?: {
          /** @description The most dice that aiming can earn, at one a round. */
          most: number;
        };
        /** @description An attack that takes the whole turn. */
        allOut?: {
          /** @description Added to the target number. */
          difficulty: number;
          /** @description Dice added to the damage. */
          damageDice: number;
          /** @description Whether it is only for hand to hand. */
          meleeOnly?: boolean;
          /** @description The listed effect that it leaves on the attacker. */
          effect?: string;
        };
        /** @description What is added to the number to hit someone who is lying down: up to short range, and beyond it. */
        prone?: {
          /** @description Added to the target number up to short range. */
          near: number;
          /** @description Added beyond short range. */
          far: number;
        };
        /** @description The places that can be aimed at, by id. */
        calledShots?: {
          [key: string]: {
            /** @description What players see and type. */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description Added to the target number. */
            difficulty: number;
            /** @description Added to the damage. */
            damage: number;
            /** @description The listed effect of a hit there that hurts, under `lastingInjuries`. */
            effect?: string;
          };
        };
        /** @description Whether a difference in size changes attacks. A larger attacker adds the gap to the target number and the damage. A smaller one adds it to the attack and the target’s resistance. */
        scale: boolean;
        /** @description Whether each step of that difference is a die, and not 1. A die is 3 on the number to hit, even after a rolled dodge, and 3 on a static resistance. */
        scaleInDice?: boolean;
        /** @description Whether switching weapons takes an action. If not, an attack draws its weapon. */
        drawing: boolean;
        /** @description Whether one action may be held for a trigger. */
        delay: boolean;
        /** @description Whether those who hold an action are asked after each roll to hit. */
        interrupts?: boolean;
        /** @description The attribute that shoves and grapples. Without one there are neither. */
        wrestling?: string;
        /** @description Lets any weapon be thrown by someone strong enough. */
        throwing?: {
          /** @description The attributes that a thrower may roll instead of the skill. */
          attributes: string[];
          /** @description How far a weapon flies that was not made for it. */
          range: {
            /** @description Where short range ends. */
            short: number;
            /** @description Where medium range ends. */
            medium: number;
            /** @description Where long range ends. */
            long: number;
          };
          /** @description What a thrown bow or crossbow adds to the damage. */
          missileDice: number;
        };
        /** @description Explosives. Each zone takes half the damage of the one before. */
        blast?: {
          /** @description Of hitting the place, by range. */
          difficulty: {
            /** @description At point-blank range. */
            'point-blank': number;
            /** @description At short range. */
            short: number;
            /** @description At medium range. */
            medium: number;
            /** @description At long range. */
            long: number;
          };
          /** @description Lets those who have not yet acted get clear. */
          clear?: {
            /** @description The dodge that gets one zone further out. */
            difficulty: number;
            /** @description What each further zone takes. */
            step: number;
          };
        };
        /** @description Several attacks whose damage the target resists as one. */
        combined?: {
          /** @description What the leader rolls. */
          trait: string;
          /** @description The difficulty of the leader’s roll, by how exactly the attackers must act. The easiest is the default. */
          precision: {
            [key: string]: {
              /** @description What players see and type. */
              name: string;
              /** @description Other names that people may type. */
              aliases?: string[];
              /** @description Of the leader’s roll. */
              difficulty: number;
            };
          };
          /** @description What is added to the leader’s difficulty, by how well the attackers work together. */
          teams: {
            [key: string]: {
              /** @description What players see and type. */
              name: string;
              /** @description Other names that people may type. */
              aliases?: string[];
              /** @description Added to that of the leader’s roll. */
              difficulty: number;
            };
          };
        };
        /** @description The words that mark a weapon’s name as sharp. With them, a parry between a blade and a bare hand deals the blade’s own dice to the hand, whoever attacked. */
        blades?: string[];
        /** @description The skills that get someone out of a net, besides strength and agility. */
        slipsFreeWith?: string[];
        /** @description Whether a weapon with `ammo` runs empty, and must be reloaded. */
        countAmmo?: boolean;
        /** @description Lets a good hit do more damage. */
        damageBonus?: {
          /** @description The points over the target number that add 1 to the damage. */
          per: number;
          /**
           * @description What a remainder does.
           * @enum {string}
           */
          round: 'up' | 'down';
        };
        /** @description The listed effect that a fate point may buy, to double all of a round’s rolls. */
        wholeRound?: string;
        /** @description Whether a called shot that hurts leaves its `effect`. */
        lastingInjuries?: boolean;
        /** @description Leaves the badly hurt able only to defend or move. */
        massiveDamage?: {
          /** @description The wound levels within one round that bring it. */
          levels: number;
          /** @description How many further rounds it lasts. */
          rounds: number;
          /** @description Of the action that shakes it off. */
          difficulty: number;
        };
      };
      /** @description Maneuvers and circumstances that an attack may name, by id. */
      attackOptions?: {
        [key: string]: {
          /** @description What players see and type. */
          name: string;
          /** @description Other names that people may type. */
          aliases?: string[];
          /** @description What it is, in a line. */
          description?: string;
          /** @description The attacks that may take it; all by default. A `gun` is shot, and adds no strength. */
          for?: ('unarmed' | 'hand-weapon' | 'gun' | 'missile' | 'blast')[];
          /** @description An attack takes one option of a group at most. */
          group?: string;
          /** @description How often one attack may take it; once by default. */
          most?: number;
          /** @description Whether `available` lists it. For a gun, that is only where the gun fires bursts. */
          offered?: boolean;
          /** @description Whether it is a lucky circumstance, which in a strict campaign only the game master may name. */
          favorable?: boolean;
          /** @description The actions that the attack takes; one by default. */
          actions?: number;
          /** @description Added to the target number. */
          difficulty?: number;
          /** @description Dice added to the damage. */
          damageDice?: number;
          /** @description Added to the damage. */
          damage?: number;
          /** @description Takes the place of the weapon’s damage and of strength. */
          damageInstead?: string;
          /** @description What else it changes about the attack. */
          modifiers?: {
            /**
             * @description The number that it changes. `roll`: checks, attacks and dodges. `evasion`: a dodge or a parry. `defense`: the number to hit the character. `piercing`: the armor that its attacks cancel. `actions`: the actions that cost no dice. `minimum`: the least total for each die. `recovery`: natural healing. `skill-price`: the price of raising a skill. `influence`: the difficulty of swaying the character. `maneuverability`, `top-speed` (in levels) and `shields` are a vehicle’s.
             * @enum {string}
             */
            on:
              | 'roll'
              | 'initiative'
              | 'attack'
              | 'evasion'
              | 'damage'
              | 'resistance'
              | 'defense'
              | 'armor'
              | 'piercing'
              | 'move'
              | 'actions'
              | 'scale'
              | 'minimum'
              | 'recovery'
              | 'skill-price'
              | 'influence'
              | 'maneuverability'
              | 'top-speed'
              | 'shields';
            /** @description Limits it to these traits, and to all that rests on them. */
            trait?: string | string[];
            /** @description Limits it to the traits that `choose` asks for. */
            chosen?: boolean;
            /** @description What it adds for each rank, such as "+1D" or "-2". */
            add?: string;
            /** @description In place of `add`: multiplies the unmodified number. */
            times?: number;
            /** @description In place of `add`: raises a lower rating to this one. */
            atLeast?: string;
            /** @description In place of `add`: adds the character’s rating in this trait. */
            diceOf?: string;
            /** @description Limits it to these ranges. */
            range?: ('melee' | 'point-blank' | 'short' | 'medium' | 'long')[];
            /**
             * @description Limits armor or resistance to one type of damage.
             * @enum {string}
             */
            against?: 'physical' | 'energy' | 'extranormal';
            /** @description Limits defense to a target that does not dodge or parry. */
            passive?: boolean;
            /** @description The first rank that counts; 1 by default. */
            fromRank?: number;
            /** @description Whether it counts once, whatever the rank. */
            once?: boolean;
          }[];
          /** @description The place that it is aimed at. */
          calledShot?: string;
          /** @description Added to the reach of a hand weapon. */
          reach?: number;
          /** @description The most targets that it may have; one by default. */
          targets?: number;
          /** @description The ammunition that it takes for each target, if not the weapon’s usual. */
          shots?: number | 'all';
          /** @description The ammunition that it takes besides. */
          extraShots?: number;
          /** @description Whether the target’s shield does not face it. */
          pastShield?: boolean;
          /** @description Whether a larger target adds nothing for its size to its resistance. */
          flimsy?: boolean;
          /**
           * @description It needs a target that the attacker holds, and cannot miss. This is what becomes of the hold.
           * @enum {string}
           */
          hold?: 'keeps' | 'ends';
          /** @description Whether a hit deals no damage. */
          harmless?: boolean;
          /**
           * @description What a hit brings. The `pinned` are held, and may only try to escape. The `entangled` must meet the damage total to get free.
           * @enum {string}
           */
          outcome?: 'prone' | 'held' | 'pinned' | 'entangled' | 'disarmed' | 'knockout';
          /** @description The listed effect that a hit puts on the target. */
          effect?: string;
        };
      };
    };
    /** @description Effects that can be given by name. */
    RulesetEffects: {
      [key: string]: {
        /** @description The numbers that it changes. */
        modifiers?: {
          /**
           * @description The number that it changes. `roll`: checks, attacks and dodges. `evasion`: a dodge or a parry. `defense`: the number to hit the character. `piercing`: the armor that its attacks cancel. `actions`: the actions that cost no dice. `minimum`: the least total for each die. `recovery`: natural healing. `skill-price`: the price of raising a skill. `influence`: the difficulty of swaying the character. `maneuverability`, `top-speed` (in levels) and `shields` are a vehicle’s.
           * @enum {string}
           */
          on:
            | 'roll'
            | 'initiative'
            | 'attack'
            | 'evasion'
            | 'damage'
            | 'resistance'
            | 'defense'
            | 'armor'
            | 'piercing'
            | 'move'
            | 'actions'
            | 'scale'
            | 'minimum'
            | 'recovery'
            | 'skill-price'
            | 'influence'
            | 'maneuverability'
            | 'top-speed'
            | 'shields';
          /** @description Limits it to these traits, and to all that rests on them. */
          trait?: string | string[];
          /** @description Limits it to the traits that `choose` asks for. */
          chosen?: boolean;
          /** @description What it adds for each rank, such as "+1D" or "-2". */
          add?: string;
          /** @description In place of `add`: multiplies the unmodified number. */
          times?: number;
          /** @description In place of `add`: raises a lower rating to this one. */
          atLeast?: string;
          /** @description In place of `add`: adds the character’s rating in this trait. */
          diceOf?: string;
          /** @description Limits it to these ranges. */
          range?: ('melee' | 'point-blank' | 'short' | 'medium' | 'long')[];
          /**
           * @description Limits armor or resistance to one type of damage.
           * @enum {string}
           */
          against?: 'physical' | 'energy' | 'extranormal';
          /** @description Limits defense to a target that does not dodge or parry. */
          passive?: boolean;
          /** @description The first rank that counts; 1 by default. */
          fromRank?: number;
          /** @description Whether it counts once, whatever the rank. */
          once?: boolean;
        }[];
        /** @description What it rules out. */
        forbids?: ('act' | 'move' | 'hurry' | 'defend' | 'cast')[];
        /** @description The damage that it deals at the end of each round of a fight. */
        harm?: {
          /** @description The dice of damage. */
          damage: string;
          /** @description False where armor is no help. */
          armor?: boolean;
          /** @description Whether armor resists it with its energy value. */
          energy?: boolean;
          /** @description Whether it stuns rather than wounds. */
          stun?: boolean;
        };
        /** @description The rounds that must end for it to wear off. It ends with the fight at the latest. */
        rounds?: number;
        /** @description How long it lasts. */
        minutes?: number;
        /** @description Whether it ends with the first action that it changes. */
        untilUsed?: boolean;
        /** @description Whether it ends when its caster, or else its bearer, is stunned or wounded. */
        untilHurt?: boolean;
        /** @description Makes it a poison or a disease, which lasts until it is shaken off. */
        affliction?: {
          /** @description What its bearer rolls each time that its `minutes` run out. A success ends it. */
          trait: string;
          /** @description Of that roll. */
          difficulty: number;
          /** @description What a failure deals, past any armor. Without it, a failure costs a wound level. */
          damage?: string;
          /** @description The hit points or Body Points that stand for that level. */
          points?: number;
          /** @description Whether a successful treatment ends it. */
          treatable?: boolean;
        };
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description What it is, in a line. */
        description?: string;
        /** @description The traits that must be named with it, for the modifiers marked `chosen`. */
        choose?: {
          /**
           * @description What is chosen.
           * @enum {string}
           */
          of: 'attribute' | 'skill' | 'specialization' | 'trait';
          /** @description How many; 1 by default. */
          count?: number;
        };
        /**
         * @description Whether a second one replaces the first, as by default, or adds its rank to it.
         * @enum {string}
         */
        stacking?: 'refresh' | 'add';
      };
    };
    /** @description Harm that needs no roll to hit, by id. */
    RulesetHazards: {
      [key: string]: {
        /** @description The dice of damage. */
        damage: string;
        /** @description False where armor is no help. */
        armor?: boolean;
        /** @description Whether armor resists it with its energy value. */
        energy?: boolean;
        /** @description Whether it stuns rather than wounds. */
        stun?: boolean;
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description What it is, and what the game master has left to judge. */
        description?: string;
        /** @description The distance that deals the damage once. */
        per?: number;
        /** @description The least distance that does any harm. */
        from?: number;
      };
    };
    /** @description Breaking things. */
    RulesetObjects: {
      /** @description The damage over resistance that wrecks one. */
      wreckedAt: number;
      /** @description Things that can be named, by id. */
      kinds: {
        [key: string]: {
          /** @description What players see and type. */
          name: string;
          /** @description Other names that people may type. */
          aliases?: string[];
          /** @description What it resists damage with. */
          toughness: string;
          /** @description Whether a stun weapon harms it. */
          electrical?: boolean;
        };
      };
    };
    /** @description The campaign’s own words for the labels of a stat block. The English ones are still read. The labels of an item’s details (`damage`, `range`, `ammo` and `armorValue`) are only read, and never written. */
    RulesetLabels: {
      [key: string]: {
        /** @description What an export calls the field, and an import also reads. */
        name?: string;
        /** @description Other words that an import reads. */
        aliases?: string[];
      };
    };
    /** @description How each kind of option is priced: advantages, disadvantages, special abilities, perks. */
    RulesetOptionKinds: {
      [key: string]: {
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description Whether its price is given to the character, as a disadvantage’s is. */
        gives?: boolean;
        /** @description The most that its prices may add up to at creation. */
        mostPoints?: number;
        /** @description The most options of this kind at creation. */
        mostCount?: number;
        /** @description The price of each rank after the first, if not that of the first. */
        furtherRanks?: number;
        /** @description After creation, the points for each point of price. Without it only the game master gives one. */
        later?: number;
        /** @description Whether the ranks already held are added to that price. */
        laterRises?: boolean;
        /** @description The points for each point of price to be rid of one. */
        buyOff?: number;
      };
    };
    /** @description The options that characters may have. */
    RulesetOptions: {
      [key: string]: {
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description One of `optionKinds`. */
        kind: string;
        /** @description What it does, in a line. */
        description?: string;
        /** @description Of one rank, in creation points or skill dice. */
        price: number;
        /** @description Its lowest rank; 1 by default. */
        minRank?: number;
        /** @description Its highest rank. */
        maxRank?: number;
        /** @description How often it may be taken, with other details or traits. */
        most?: number;
        /** @description The traits that must be named with it, for the modifiers marked `chosen`. */
        choose?: {
          /**
           * @description What is chosen.
           * @enum {string}
           */
          of: 'attribute' | 'skill' | 'specialization' | 'trait';
          /** @description How many; 1 by default. */
          count?: number;
        };
        /** @description What it always changes. */
        modifiers?: {
          /**
           * @description The number that it changes. `roll`: checks, attacks and dodges. `evasion`: a dodge or a parry. `defense`: the number to hit the character. `piercing`: the armor that its attacks cancel. `actions`: the actions that cost no dice. `minimum`: the least total for each die. `recovery`: natural healing. `skill-price`: the price of raising a skill. `influence`: the difficulty of swaying the character. `maneuverability`, `top-speed` (in levels) and `shields` are a vehicle’s.
           * @enum {string}
           */
          on:
            | 'roll'
            | 'initiative'
            | 'attack'
            | 'evasion'
            | 'damage'
            | 'resistance'
            | 'defense'
            | 'armor'
            | 'piercing'
            | 'move'
            | 'actions'
            | 'scale'
            | 'minimum'
            | 'recovery'
            | 'skill-price'
            | 'influence'
            | 'maneuverability'
            | 'top-speed'
            | 'shields';
          /** @description Limits it to these traits, and to all that rests on them. */
          trait?: string | string[];
          /** @description Limits it to the traits that `choose` asks for. */
          chosen?: boolean;
          /** @description What it adds for each rank, such as "+1D" or "-2". */
          add?: string;
          /** @description In place of `add`: multiplies the unmodified number. */
          times?: number;
          /** @description In place of `add`: raises a lower rating to this one. */
          atLeast?: string;
          /** @description In place of `add`: adds the character’s rating in this trait. */
          diceOf?: string;
          /** @description Limits it to these ranges. */
          range?: ('melee' | 'point-blank' | 'short' | 'medium' | 'long')[];
          /**
           * @description Limits armor or resistance to one type of damage.
           * @enum {string}
           */
          against?: 'physical' | 'energy' | 'extranormal';
          /** @description Limits defense to a target that does not dodge or parry. */
          passive?: boolean;
          /** @description The first rank that counts; 1 by default. */
          fromRank?: number;
          /** @description Whether it counts once, whatever the rank. */
          once?: boolean;
        }[];
        /** @description The part that a request switches on by the option’s name. */
        switched?: {
          /** @description When it applies, or what a use buys. */
          when: string;
          /** @description What it changes then. */
          modifiers?: {
            /**
             * @description The number that it changes. `roll`: checks, attacks and dodges. `evasion`: a dodge or a parry. `defense`: the number to hit the character. `piercing`: the armor that its attacks cancel. `actions`: the actions that cost no dice. `minimum`: the least total for each die. `recovery`: natural healing. `skill-price`: the price of raising a skill. `influence`: the difficulty of swaying the character. `maneuverability`, `top-speed` (in levels) and `shields` are a vehicle’s.
             * @enum {string}
             */
            on:
              | 'roll'
              | 'initiative'
              | 'attack'
              | 'evasion'
              | 'damage'
              | 'resistance'
              | 'defense'
              | 'armor'
              | 'piercing'
              | 'move'
              | 'actions'
              | 'scale'
              | 'minimum'
              | 'recovery'
              | 'skill-price'
              | 'influence'
              | 'maneuverability'
              | 'top-speed'
              | 'shields';
            /** @description Limits it to these traits, and to all that rests on them. */
            trait?: string | string[];
            /** @description Limits it to the traits that `choose` asks for. */
            chosen?: boolean;
            /** @description What it adds for each rank, such as "+1D" or "-2". */
            add?: string;
            /** @description In place of `add`: multiplies the unmodified number. */
            times?: number;
            /** @description In place of `add`: raises a lower rating to this one. */
            atLeast?: string;
            /** @description In place of `add`: adds the character’s rating in this trait. */
            diceOf?: string;
            /** @description Limits it to these ranges. */
            range?: ('melee' | 'point-blank' | 'short' | 'medium' | 'long')[];
            /**
             * @description Limits armor or resistance to one type of damage.
             * @enum {string}
             */
            against?: 'physical' | 'energy' | 'extranormal';
            /** @description Limits defense to a target that does not dodge or parry. */
            passive?: boolean;
            /** @description The first rank that counts; 1 by default. */
            fromRank?: number;
            /** @description Whether it counts once, whatever the rank. */
            once?: boolean;
          }[];
          /** @description How often each rank may be used in an adventure. */
          uses?: number;
          /** @description The rounds that must end for it to wear off. It ends with the fight at the latest. */
          rounds?: number;
          /** @description How long it lasts. */
          minutes?: number;
          /** @description Whether it lasts until it is ended, and not for one roll. */
          staysOn?: boolean;
        };
        /** @description The natural weapon that it gives. */
        weapon?: {
          /** @description The skill that wields it. */
          skill?: string;
          /** @description The attribute that wields it, for someone without that skill. */
          attribute?: string;
          /** @description How far it reaches. */
          range?: {
            /** @description Where short range ends. */
            short: number;
            /** @description Where medium range ends. */
            medium: number;
            /** @description Where long range ends. */
            long: number;
          };
          /** @description Whether it strikes hand to hand. By default, if it has no range. */
          melee?: boolean;
          /** @description Whether it stuns rather than wounds. */
          stun?: boolean;
          /** @description Whether armor resists it with its energy value. */
          energy?: boolean;
          /** @description At the first rank. With a leading "+" the character’s strength is added. */
          damage: string;
          /** @description The damage that each further rank adds. */
          perRank?: string;
        };
        /** @description The minutes of rest in which a wound level heals by itself. */
        regenerates?: number;
        /** @description The most that these attributes may be. */
        attributeMax?: {
          [key: string]: string;
        };
        /** @description `no-surprise`: it is never surprised. `steady-recovery`: a wild 1 just counts in natural healing. `fixed-traits`: the chosen traits cannot be raised. */
        grants?: ('no-surprise' | 'steady-recovery' | 'fixed-traits')[];
        /** @description Whether some of it is left to the game master, beside its numbers. */
        judged?: boolean;
      };
    };
    /** @description The ways of casting, such as magic or miracles. */
    RulesetTraditions: {
      [key: string]: {
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description The attribute that its skills rest on. */
        attribute?: string;
        /** @description Added for a caster with no dice in the skill. */
        untrained?: number;
        /** @description Added in its place for one with no dice in any of the skills. */
        unschooled?: number;
        /** @description The lowest that circumstances can bring a difficulty. */
        least?: number;
        /** @description The share of the margin that is a bonus, rounded up. */
        bonus?: number;
        /** @description The names of degrees of success, from the lowest up. */
        degrees?: {
          /** @description What it is called. */
          name: string;
          /** @description The least margin. */
          from: number;
        }[];
        /** @description What a request may name to change the difficulty. */
        circumstances?: {
          [key: string]: {
            /** @description What players see and type. */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description What it adds. */
            difficulty: number;
          };
        };
        /** @description The options needed to learn its powers. They stand outside the limits of their kinds. */
        requires?: string[];
        /** @description The powers of a new character, for each die of their skill. */
        startingPerDie?: number;
        /** @description The points to learn one later. Without it the game master gives them. */
        learn?: number;
        /** @description Whether a turn has room for only one of its powers. */
        oncePerTurn?: boolean;
        /** @description Whether aiming a power is a second action. */
        aimIsAction?: boolean;
        /** @description Whether a helpful effect replaces any other helpful one of this tradition. */
        onePerTarget?: boolean;
        /** @description Whether a failure bars the skill for a minute a point of margin. */
        lockout?: boolean;
        /** @description The listed effects that casting puts on the caster. */
        after?: {
          /** @description After every casting. */
          cast?: string;
          /** @description After a failure. */
          failure?: string;
          /** @description After a failure with a wild 1. */
          fumble?: string;
        };
        /** @description Lets a tradition’s powers be described on the spot. The prices of a power’s parts add up to its difficulty. */
        design?: {
          /** @description The price of each die of an effect. */
          perDie: {
            damage: number;
            protection: number;
            'borrowed-skill': number;
            'skill-bonus': number;
            'attribute-bonus': number;
            'borrowed-extranormal-skill': number;
            'extranormal-skill-bonus': number;
            'extranormal-attribute-bonus': number;
          } & {
            [key: string]: number;
          };
          /** @description Multiplies the price of a lent option. */
          ability: number;
          /** @description Hiding the power. */
          imperceptible: {
            /** @description For each die, or for each step of an effect that has no dice. */
            price: number;
            /** @description The points of such a step. */
            step: number;
          };
          /** @description What a designed power can cover. The cheapest that holds its targets is the default. */
          sizes: {
            [key: string]: {
              /** @description What players see and type. */
              name: string;
              /** @description Other names that people may type. */
              aliases?: string[];
              /** @description What it adds. */
              price: number;
              /** @description The most targets. */
              targets: number;
            };
          };
          /** @description The size of a power that names none, and has one target. */
          size: string;
          /** @description How far a designed power can reach. */
          ranges: {
            [key: string]: {
              /** @description What players see and type. */
              name: string;
              /** @description Other names that people may type. */
              aliases?: string[];
              /** @description What it adds. */
              price: number;
              /** @description How far it goes. */
              reach: ('self' | 'touch') | number;
            };
          };
          /** @description The range of a power that names none. */
          range: string;
          /** @description The bands of time, shortest first. What comes before the first is free. */
          durations: {
            /** @description Where this band starts. */
            fromSeconds: number;
            /** @description The time, or part of it, that adds 1. */
            everySeconds: number;
          }[];
          /** @description The skill of a power that names none. */
          skills: {
            /** @description For damage and protection. */
            damage: string;
            /** @description For a borrowed skill. */
            borrowing: string;
            /** @description For healing, bonuses and abilities. */
            changing: string;
          };
          /** @description The trait that aims damage. */
          aim: string;
          /** @description Each round of concentration takes 1 off the difficulty, and calls for this roll. */
          concentration: {
            /** @description The trait that holds it. */
            skill: string;
            /** @description To which the rounds are added. */
            difficulty: number;
          };
          /** @description Paying with the body. */
          feedback: {
            /** @description The resistance that is lost for each 1 off the difficulty. */
            resistance: number;
            /** @description How long the loss lasts. */
            minutes: number;
          };
        };
      };
    };
    /** @description The powers that characters may know. */
    RulesetPowers: {
      [key: string]: {
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description What it does, in a line. */
        description?: string;
        /** @description One of `traditions`. */
        tradition?: string;
        /** @description The trait that is rolled. By default, what the game casts spells with. */
        skill?: string;
        /** @description The number to reach. With 0 nothing is rolled, and without one each request gives it. */
        difficulty?: number;
        /** @description Further rolls of the same action, which must all succeed. */
        also?: {
          /** @description The trait that is rolled. */
          skill: string;
          /** @description The number to reach. */
          difficulty: number;
        }[];
        /** @description The target rolls this trait, and the total adds to the difficulty. */
        resistedBy?: string;
        /** @description The spell points that it takes, if not those of any spell. */
        cost?: number;
        /** @description The rounds in a row that it takes; 1 by default. */
        castingRounds?: number;
        /** @description How far it reaches. Without one the game master judges. */
        range?: ('self' | 'touch') | number;
        /** @description The most targets; 1 by default. */
        targets?: number;
        /** @description The trait that is rolled to hit, if it must be aimed. */
        aim?: string;
        /** @description Marks a power that is meant for foes, where its numbers do not show that. */
        hostile?: boolean;
        /** @description The traits that must be named with it, for the modifiers marked `chosen`. */
        choose?: {
          /**
           * @description What is chosen.
           * @enum {string}
           */
          of: 'attribute' | 'skill' | 'specialization' | 'trait';
          /** @description How many; 1 by default. */
          count?: number;
        };
        /** @description Makes it an attack. */
        damage?: {
          /** @description The damage. */
          dice: string;
          /** @description Whether it stuns rather than wounds. */
          stun?: boolean;
          /** @description Whether armor resists it with its energy value. */
          energy?: boolean;
          /** @description Whether armor is no help. */
          ignoresArmor?: boolean;
          /** @description How far from its centre it is in full. Each unit further takes 1 off. */
          area?: number;
        };
        /** @description Treats the target as medicine of this rating would, or gives back a roll of hit points. */
        heals?: {
          /** @description By default, the caster’s own healing trait. */
          dice?: string;
          /** @description Whether it lifts a wound level with no roll. */
          sure?: boolean;
        };
        /** @description Ends another power on the target. */
        dispels?: {
          /** @description The highest casting total that it ends. By default, its own. */
          upTo?: number;
        };
        /** @description What it puts on each target. */
        effect?: {
          /** @description The numbers that it changes. */
          modifiers?: {
            /**
             * @description The number that it changes. `roll`: checks, attacks and dodges. `evasion`: a dodge or a parry. `defense`: the number to hit the character. `piercing`: the armor that its attacks cancel. `actions`: the actions that cost no dice. `minimum`: the least total for each die. `recovery`: natural healing. `skill-price`: the price of raising a skill. `influence`: the difficulty of swaying the character. `maneuverability`, `top-speed` (in levels) and `shields` are a vehicle’s.
             * @enum {string}
             */
            on:
              | 'roll'
              | 'initiative'
              | 'attack'
              | 'evasion'
              | 'damage'
              | 'resistance'
              | 'defense'
              | 'armor'
              | 'piercing'
              | 'move'
              | 'actions'
              | 'scale'
              | 'minimum'
              | 'recovery'
              | 'skill-price'
              | 'influence'
              | 'maneuverability'
              | 'top-speed'
              | 'shields';
            /** @description Limits it to these traits, and to all that rests on them. */
            trait?: string | string[];
            /** @description Limits it to the traits that `choose` asks for. */
            chosen?: boolean;
            /** @description What it adds for each rank, such as "+1D" or "-2". */
            add?: string;
            /** @description In place of `add`: multiplies the unmodified number. */
            times?: number;
            /** @description In place of `add`: raises a lower rating to this one. */
            atLeast?: string;
            /** @description In place of `add`: adds the character’s rating in this trait. */
            diceOf?: string;
            /** @description Limits it to these ranges. */
            range?: ('melee' | 'point-blank' | 'short' | 'medium' | 'long')[];
            /**
             * @description Limits armor or resistance to one type of damage.
             * @enum {string}
             */
            against?: 'physical' | 'energy' | 'extranormal';
            /** @description Limits defense to a target that does not dodge or parry. */
            passive?: boolean;
            /** @description The first rank that counts; 1 by default. */
            fromRank?: number;
            /** @description Whether it counts once, whatever the rank. */
            once?: boolean;
          }[];
          /** @description What it rules out. */
          forbids?: ('act' | 'move' | 'hurry' | 'defend' | 'cast')[];
          /** @description The damage that it deals at the end of each round of a fight. */
          harm?: {
            /** @description The dice of damage. */
            damage: string;
            /** @description False where armor is no help. */
            armor?: boolean;
            /** @description Whether armor resists it with its energy value. */
            energy?: boolean;
            /** @description Whether it stuns rather than wounds. */
            stun?: boolean;
          };
          /** @description The rounds that must end for it to wear off. It ends with the fight at the latest. */
          rounds?: number;
          /** @description How long it lasts. */
          minutes?: number;
          /** @description Whether it ends with the first action that it changes. */
          untilUsed?: boolean;
          /** @description Whether it ends when its caster, or else its bearer, is stunned or wounded. */
          untilHurt?: boolean;
          /** @description An option whose modifiers it lends. */
          option?: string;
          /** @description How many times the modifiers count. */
          rank?: number;
        };
        /** @description What it puts on its caster. Without a duration, that lasts as long as `effect`. */
        casterEffect?: {
          /** @description The numbers that it changes. */
          modifiers?: {
            /**
             * @description The number that it changes. `roll`: checks, attacks and dodges. `evasion`: a dodge or a parry. `defense`: the number to hit the character. `piercing`: the armor that its attacks cancel. `actions`: the actions that cost no dice. `minimum`: the least total for each die. `recovery`: natural healing. `skill-price`: the price of raising a skill. `influence`: the difficulty of swaying the character. `maneuverability`, `top-speed` (in levels) and `shields` are a vehicle’s.
             * @enum {string}
             */
            on:
              | 'roll'
              | 'initiative'
              | 'attack'
              | 'evasion'
              | 'damage'
              | 'resistance'
              | 'defense'
              | 'armor'
              | 'piercing'
              | 'move'
              | 'actions'
              | 'scale'
              | 'minimum'
              | 'recovery'
              | 'skill-price'
              | 'influence'
              | 'maneuverability'
              | 'top-speed'
              | 'shields';
            /** @description Limits it to these traits, and to all that rests on them. */
            trait?: string | string[];
            /** @description Limits it to the traits that `choose` asks for. */
            chosen?: boolean;
            /** @description What it adds for each rank, such as "+1D" or "-2". */
            add?: string;
            /** @description In place of `add`: multiplies the unmodified number. */
            times?: number;
            /** @description In place of `add`: raises a lower rating to this one. */
            atLeast?: string;
            /** @description In place of `add`: adds the character’s rating in this trait. */
            diceOf?: string;
            /** @description Limits it to these ranges. */
            range?: ('melee' | 'point-blank' | 'short' | 'medium' | 'long')[];
            /**
             * @description Limits armor or resistance to one type of damage.
             * @enum {string}
             */
            against?: 'physical' | 'energy' | 'extranormal';
            /** @description Limits defense to a target that does not dodge or parry. */
            passive?: boolean;
            /** @description The first rank that counts; 1 by default. */
            fromRank?: number;
            /** @description Whether it counts once, whatever the rank. */
            once?: boolean;
          }[];
          /** @description What it rules out. */
          forbids?: ('act' | 'move' | 'hurry' | 'defend' | 'cast')[];
          /** @description The damage that it deals at the end of each round of a fight. */
          harm?: {
            /** @description The dice of damage. */
            damage: string;
            /** @description False where armor is no help. */
            armor?: boolean;
            /** @description Whether armor resists it with its energy value. */
            energy?: boolean;
            /** @description Whether it stuns rather than wounds. */
            stun?: boolean;
          };
          /** @description The rounds that must end for it to wear off. It ends with the fight at the latest. */
          rounds?: number;
          /** @description How long it lasts. */
          minutes?: number;
          /** @description Whether it ends with the first action that it changes. */
          untilUsed?: boolean;
          /** @description Whether it ends when its caster, or else its bearer, is stunned or wounded. */
          untilHurt?: boolean;
        };
        /** @description The rounds in which it may be used once each, on the strength of one casting. */
        repeatsFor?: number;
        /** @description The bonus that adds 1 to its damage, healing or first modifier: 1 by default, 0 for none. */
        bonusPerPip?: number;
        /** @description Whether some of it is left to the game master, beside its numbers. */
        judged?: boolean;
      };
    };
    /** @description Circumstances that a check may name, by id. */
    RulesetSituations: {
      [key: string]: {
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description What it is, in a line. */
        description?: string;
        /** @description A roll takes one situation of a group at most. */
        group?: string;
        /** @description Added to the difficulty. In a contest it comes off the total. */
        difficulty?: number;
        /** @description Dice added to the roll. */
        dice?: number;
        /** @description Makes it an attempt to sway someone, and is the difficulty where none is given. */
        interaction?: number;
        /** @description Limits it to a skill without dice of its own, and spares these skills. */
        untrainedBut?: string[];
      };
    };
    /** @description The names of a success, by its margin. */
    RulesetDegrees: {
      [key: string]: {
        /** @description What players see and type. */
        name: string;
        /** @description Other names that people may type. */
        aliases?: string[];
        /** @description The least margin. */
        from: number;
      };
    };
    /** @description Funds and cash. */
    RulesetMoney: {
      /** @description Whether purchases are paid in cash, and Funds is not rolled. */
      counted?: boolean;
      /** @description How Funds is worked out, and what it buys. */
      funds?: {
        /** @description The dice that everyone starts from. */
        base: number;
        /** @description The fewest dice that it comes to. */
        least: number;
        /** @description Each of these may take a die off, or add one. */
        attributes: string[];
        /** @description The dice of an attribute that take one off. */
        lowAt: number;
        /** @description The dice of an attribute that add one. */
        highFrom: number;
        /** @description The skill that may add a die, with its best specialization. */
        skill: string;
        /** @description The dice that it must reach. */
        skillFrom: number;
        /** @description A price of up to this many times the dice is bought once a day, and a higher one once a week. */
        dailyUpTo: number;
        /** @description What each doubling of the quantity adds to the price. */
        perDoubling: number;
        /** @description The cash that each die brings in a week, where cash is counted. */
        income: number;
      };
      /** @description The coins, by id. Cash is a number of the smallest. */
      coins?: {
        [key: string]: {
          /** @description What one is called. */
          name: string;
          /** @description What several are called, if not that with an "s". */
          plural?: string;
          /** @description Its worth in the smallest coin. */
          worth: number;
        };
      };
      /** @description The cash price of gear that has a `price` and no `cost`. */
      cashPrices?: {
        /** @description The dice that are rolled. */
        dice: number;
        /** @description The multiplier for each level of `price`, from the lowest up. */
        levels: {
          /** @description The least price. */
          from: number;
          /** @description What multiplies the roll. */
          times: number;
        }[];
      };
    };
    /** @description Vehicles, mounts and chases. A game without this has none. */
    RulesetVehicles: {
      /** @description The classes of craft, by id. */
      classes: {
        [key: string]: {
          /** @description What players see and type. */
          name: string;
          /** @description Other names that people may type. */
          aliases?: string[];
          /** @description In a chase, the faster class adds the difference between these. */
          speedDice: number;
          /** @description What is rolled to pilot it. */
          pilot: {
            /** @description The best of these skills is rolled. */
            skills?: string[];
            /** @description Failing those, the first of these that the game has. */
            attributes: string[];
          };
          /** @description What is rolled to repair it. */
          repair: {
            /** @description The best of these skills is rolled. */
            skills?: string[];
            /** @description Failing those, the first of these that the game has. */
            attributes: string[];
          };
          /** @description Whether ramming always costs it control. */
          flies?: boolean;
          /** @description What its Move and ranges are measured in, if not the game’s unit. */
          unit?: string;
          /** @description What one of those units is in the game’s own. */
          inAtmosphere?: number;
          /** @description The least distance that its weapons can fire at. */
          closest?: number;
          /** @description Whether it is the class of a vehicle with shields or a drive that names none. */
          starship?: boolean;
        };
      };
      /** @description The class of a vehicle that names none. */
      usualClass: string;
      /** @description Whether Move is dice for chases, and no distance. */
      moveInDice?: boolean;
      /** @description What is rolled to fire a mounted weapon that names no skill. */
      gunnery: {
        /** @description The best of these skills is rolled. */
        skills?: string[];
        /** @description Failing those, the first of these that the game has. */
        attributes: string[];
      };
      /** @description The levels of speed, by id. The slowest is that of a vehicle at rest. */
      speeds: {
        [key: string]: {
          /** @description What players see and type. */
          name: string;
          /** @description Other names that people may type. */
          aliases?: string[];
          /** @description The most ground that it covers, in Moves. */
          multiple: number;
          /** @description The actions that it takes of the pilot. */
          actions: number;
          /** @description Of keeping control at it. At 0 there is no roll. */
          difficulty: number;
          /** @description The damage of hitting something at it. */
          collision?: string;
        };
      };
      /** @description The most levels that speed changes by in a round. */
      speedChange: number;
      /** @description The least difficulty of driving while doing anything else. */
      busyDifficulty: number;
      /** @description Makes a pilot’s attack take a piloting roll as well, against this. */
      firingDifficulty?: number;
      /** @description Kinds of ground, water and air, by id. */
      terrains: {
        [key: string]: {
          /** @description What players see and type. */
          name: string;
          /** @description Other names that people may type. */
          aliases?: string[];
          /** @description What it adds. */
          difficulty: number;
        };
      };
      /** @description The stunts, by id. */
      stunts: {
        [key: string]: {
          /** @description What players see and type. */
          name: string;
          /** @description Other names that people may type. */
          aliases?: string[];
          /** @description Its base difficulty, unless that of the speed is higher. */
          difficulty: number;
          /** @description Whether the speed that is left counts as well as the new one. */
          ofBothSpeeds?: boolean;
          /** @description Whether it brings a vehicle back under control. */
          regains?: boolean;
        };
      };
      /** @description Circumstances that a piloting roll may name, by id. */
      situations: {
        [key: string]: {
          /** @description What players see and type. */
          name: string;
          /** @description Other names that people may type. */
          aliases?: string[];
          /** @description What it is, in a line. */
          description?: string;
          /** @description A roll takes one situation of a group at most. */
          group?: string;
          /** @description Added to the difficulty. In a contest it comes off the total. */
          difficulty?: number;
          /** @description Dice added to the roll. */
          dice?: number;
          /** @description Makes it an attempt to sway someone, and is the difficulty where none is given. */
          interaction?: number;
          /** @description Limits it to a skill without dice of its own, and spares these skills. */
          untrainedBut?: string[];
        };
      };
      /** @description Driving into something. */
      ramming: {
        /**
         * @description `stunt`: a roll against a difficulty, for the collision damage of the speed. `contest`: a roll against the other pilot, for the rammer’s Toughness and the difference in Move.
         * @enum {string}
         */
        kind: 'stunt' | 'contest';
        /** @description What a ram adds to the difficulty of a stunt. */
        difficulty: number;
        /** @description The ways in which two things can meet, by id. */
        angles: {
          [key: string]: {
            /** @description What players see and type. */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description Added to the damage. */
            dice: number;
          };
        };
      };
      /** @description What a hit does to a vehicle. */
      damage: {
        /** @description A vehicle’s damage track. A level’s `penalty` comes off its Maneuverability. */
        injury: {
          /**
           * @description `track`: the margin of damage over resistance gives a level. `body-points` and `hit-points`: what gets past armor comes off a total, which is rolled at creation or is a stat.
           * @enum {string}
           */
          kind: 'track' | 'body-points' | 'hit-points';
          /**
           * @description How a hit joins an old wound. `worsen`: it is at least one level worse, so two stuns make a wound. `add`: their steps add up, and a stun has none. `worsen-if-wounded`: as `worsen`, but stuns alone do not add up. `worsen-if-grave`: the worse of the two stands, until a `grave` level.
           * @enum {string}
           */
          stack: 'worsen' | 'add' | 'worsen-if-wounded' | 'worsen-if-grave';
          /** @description The level of a hit that reaches no margin, where no hit is harmless. */
          least?: string;
          /** @description How many levels lighter the hit of a stun weapon is. */
          stunWeaponLighter: number;
          /** @description Whether such a hit also leaves its target unconscious, a minute for each point over resistance. */
          stunKnocksOut?: boolean;
          /** @description The level at which one blow kills outright. */
          killingBlow?: string;
          /** @description The wound levels, by id. */
          levels: {
            [key: string]: {
              /** @description What players see and type. */
              name: string;
              /** @description Other names that people may type. */
              aliases?: string[];
              /** @description Its place on the track. The lowest is unhurt. */
              order: number;
              /** @description The least damage over resistance that deals it. Without one, only stacking reaches it. */
              margin?: number;
              /** @description With hit points: it applies while more than this percentage is left. */
              percentOver?: number;
              /** @description With hit points: it applies while at least this percentage is left. */
              percentFrom?: number;
              /** @description The dice that it takes off rolls. */
              penalty: number;
              /**
               * @description Only the able can act. The dying die when the encounter ends.
               * @enum {string}
               */
              state: 'able' | 'unconscious' | 'dying' | 'dead';
              /** @description Whether reaching it knocks the character down. */
              prone: boolean;
              /** @description Under `worsen-if-grave`: whether any further hit but the lightest makes it a level worse. */
              grave?: boolean;
              /** @description Makes it a stun: a level that wears off. */
              stun?: {
                /** @description How many rounds after this one its penalty lasts, or "die" for a plain die of rounds. */
                rounds: number | 'die';
                /** @description Whether the level stays, until rest, once its penalty has ended. */
                lingers: boolean;
              };
              /** @description The difficulty of the roll to stay conscious on reaching it. */
              stayConscious?: number;
              /** @description The dice of minutes that a failure leaves it unconscious. Without them, until it rests or is treated. */
              faintDice?: number;
              /** @description A roll each round that must meet a difficulty, or the character dies. The difficulty starts at `start`, and goes up by `rise` after `every` rounds. */
              deathRoll?: {
                /** @description The first difficulty. */
                start: number;
                /** @description How much the difficulty rises. */
                rise: number;
                /** @description The rounds between rises. */
                every: number;
              };
            };
          };
        };
        /** @description What each level of a vehicle’s damage track does, by its id. */
        levels: {
          [key: string]: {
            /** @description The dice of Maneuverability, or the levels of top speed, that it costs. */
            loses?: number;
            /** @description The rounds that must end for the loss to wear off. Without them it needs a repair. */
            rounds?: number;
            /** @description The share of the damage that those aboard take. */
            aboard?: number;
            /** @description Leaves the vehicle out of control, and slower by so many levels each round. */
            slows?: number;
            /** @description The grade of its repair, from 1. */
            repair?: number;
          };
        };
        /**
         * @description Whether top speed is lost only once no Maneuverability is left, or a die decides between them.
         * @enum {string}
         */
        topSpeed: 'at-zero' | 'either';
        /** @description Replaces margins with multiples of the resistance, and lets a die pick what is hit. */
        parts?: {
          /** @description The multiple of the resistance that does harm for a round. */
          briefAt: number;
          /** @description The multiple that does harm until a repair. */
          lastingAt: number;
          /** @description The multiple that destroys a system. */
          wreckedAt: number;
          /** @description What is hit, for each face of a die. */
          faces: ('maneuverability' | 'system' | 'hull')[];
        };
      };
      /** @description How a damaged vehicle is mended. */
      repair: {
        /** @description The grades of repair, from the lightest up. Under `damage.parts`, each die or level lost is a grade. */
        grades: {
          /** @description Of the mechanic’s roll. */
          difficulty: number;
          /** @description How long it takes. */
          minutes: number;
          /** @description What it costs of the vehicle’s price. */
          percent: number;
        }[];
        /** @description Circumstances that a repair may name, by id. */
        situations: {
          [key: string]: {
            /** @description What players see and type. */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description What it is, in a line. */
            description?: string;
            /** @description A roll takes one situation of a group at most. */
            group?: string;
            /** @description Added to the difficulty. In a contest it comes off the total. */
            difficulty?: number;
            /** @description Dice added to the roll. */
            dice?: number;
            /** @description Makes it an attempt to sway someone, and is the difficulty where none is given. */
            interaction?: number;
            /** @description Limits it to a skill without dice of its own, and spares these skills. */
            untrainedBut?: string[];
          };
        };
      };
      /** @description Shields that are split among four quarters. */
      shields?: {
        /** @description What is rolled to set the shields. */
        trait: {
          /** @description The best of these skills is rolled. */
          skills?: string[];
          /** @description Failing those, the first of these that the game has. */
          attributes: string[];
        };
        /** @description Of covering one, two, three and four quarters. */
        difficulties: number[];
        /** @description The shields drop if more gets through than this for each whole die of the quarter. */
        overload: number;
      };
      /** @description The margins by which a tractor beam costs a struggling ship one level of top speed, two and so on. */
      tractor?: number[];
      /** @description Linked guns, which add a pip of damage for each doubling. */
      salvo?: {
        /** @description What is rolled to fire several guns as one. */
        trait: {
          /** @description The best of these skills is rolled. */
          skills?: string[];
          /** @description Failing those, the first of these that the game has. */
          attributes: string[];
        };
        /** @description For two guns. */
        difficulty: number;
        /** @description What each further doubling adds. */
        step: number;
      };
      /** @description Jumping from a moving vehicle. Without it, that takes no roll. */
      bailingOut?: {
        /** @description What is rolled to jump from a moving vehicle. */
        trait: {
          /** @description The best of these skills is rolled. */
          skills?: string[];
          /** @description Failing those, the first of these that the game has. */
          attributes: string[];
        };
        /** @description The difficulty at a speed that takes no action. */
        slow: number;
        /** @description The hit points that a failure then costs, or else a wound level. */
        slowFailure?: number;
        /** @description The difficulty at any higher speed. */
        fast: number;
        /** @description The km/h that add 1 to it. */
        harderEvery: number;
        /** @description The km/h that deal 1 damage. */
        damageEvery: number;
      };
      /** @description A mount’s own will. Without it, a mount always obeys. */
      riding?: {
        /** @description What is rolled to ride. */
        trait: {
          /** @description The best of these skills is rolled. */
          skills?: string[];
          /** @description Failing those, the first of these that the game has. */
          attributes: string[];
        };
        /** @description What is rolled by an animal that has a mind of its own. */
        will: {
          /** @description The best of these skills is rolled. */
          skills?: string[];
          /** @description Failing those, the first of these that the game has. */
          attributes: string[];
        };
        /** @description Added to the roll of someone who rides a wounded animal. */
        wounded: number;
        /** @description How the animal feels about its rider, by id. */
        situations: {
          [key: string]: {
            /** @description What players see and type. */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description What it is, in a line. */
            description?: string;
            /** @description A roll takes one situation of a group at most. */
            group?: string;
            /** @description Added to the difficulty. In a contest it comes off the total. */
            difficulty?: number;
            /** @description Dice added to the roll. */
            dice?: number;
            /** @description Makes it an attempt to sway someone, and is the difficulty where none is given. */
            interaction?: number;
            /** @description Limits it to a skill without dice of its own, and spares these skills. */
            untrainedBut?: string[];
          };
        };
        /** @description What comes of losing to the animal. */
        refusals: {
          /** @description The least that the rider loses by. */
          from: number;
          /**
           * @description What the animal does.
           * @enum {string}
           */
          does: 'balks' | 'bolts' | 'bucks';
          /** @description For how long, or "die" for a plain die of rounds. */
          rounds?: number | 'die';
          /** @description The difficulty of staying on. */
          keepSeat?: number;
        }[];
      };
      /** @description Draft animals that crash their vehicle if they fall, and may run wild. */
      teams?: {
        /** @description The listed effects under which a team runs wild, at its top speed. */
        runaways: string[];
        /** @description Added to the will of such a team, for the difficulty of stopping it. */
        stop: number;
      };
      /** @description Travel between stars. */
      jumps?: {
        /** @description Of the navigator’s roll. */
        difficulty: number;
        /** @description How far a jump may go, by id. */
        distances: {
          [key: string]: {
            /** @description What players see and type. */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description The dice of its base time. */
            dice: number;
            /** @description The hours that each point of them stands for. */
            hours: number;
          };
        };
        /** @description Multiplies the time on a well-travelled route. */
        busyRoute: number;
        /** @description The points over the difficulty that save an hour. */
        hourSavedEvery: number;
        /** @description What a failed jump does. */
        mishaps: {
          /** @description The least that the roll fails by. */
          from: number;
          /**
           * @description What comes of it.
           * @enum {string}
           */
          outcome: 'arrives' | 'damaged' | 'wrong-place' | 'cuts-out' | 'plot-again';
          /** @description The dice of hours that it adds. */
          delayDice?: number;
          /** @description The part of the trip’s time that passes; all by default. */
          share?: number;
        }[];
        /** @description Circumstances that a jump may name, by id. */
        situations: {
          [key: string]: {
            /** @description What players see and type. */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description What it is, in a line. */
            description?: string;
            /** @description A roll takes one situation of a group at most. */
            group?: string;
            /** @description Added to the difficulty. In a contest it comes off the total. */
            difficulty?: number;
            /** @description Dice added to the roll. */
            dice?: number;
            /** @description Makes it an attempt to sway someone, and is the difficulty where none is given. */
            interaction?: number;
            /** @description Limits it to a skill without dice of its own, and spares these skills. */
            untrainedBut?: string[];
          };
        };
        /** @description What is rolled to plot a jump. */
        trait: {
          /** @description The best of these skills is rolled. */
          skills?: string[];
          /** @description Failing those, the first of these that the game has. */
          attributes: string[];
        };
      };
      /** @description The hovering version of a vehicle. */
      hover?: {
        /** @description What it adds. */
        maneuverability: string;
        /** @description What it adds to the price. */
        price: number;
        /** @description What it adds to the difficulty of a repair. */
        repair: number;
      };
      /** @description Mounted weapons that can be asked for by name. */
      weapons: {
        [key: string]: {
          /** @description What players see and type. */
          name: string;
          /** @description Other names that people may type. */
          aliases?: string[];
          /** @description The skill that wields it. */
          skill?: string;
          /** @description How far it reaches. */
          range?: {
            /** @description Where short range ends. */
            short: number;
            /** @description Where medium range ends. */
            medium: number;
            /** @description Where long range ends. */
            long: number;
          };
          /** @description Whether it strikes hand to hand. By default, if it has no range. */
          melee?: boolean;
          /** @description Whether armor resists it with its energy value. */
          energy?: boolean;
          /** @description The scale that it attacks at, if not its wielder’s. */
          scale?: number;
          /** @description Makes it an explosive: where each zone ends. */
          blast?: number[];
          /** @description Its damage, or the strength of a tractor beam. */
          damage: string;
          /** @description How many of them there are. */
          quantity?: number;
          /** @description Where it can fire; all round by default. */
          arcs?: ('fore' | 'aft' | 'port' | 'starboard')[];
          /** @description What it adds to the roll to hit. */
          fireControl?: string;
          /** @description What it adds to the target number. */
          difficulty?: number;
          /** @description It fires once in so many rounds; 1 by default. */
          every?: number;
          /** @description The shots that it has in one fight. */
          ammo?: number;
          /** @description Whether it takes hold of a vehicle, and does no damage. */
          tractor?: boolean;
        };
      };
      /** @description Vehicles that are ready to use. */
      templates: {
        [key: string]: {
          /** @description What players see and type. */
          name: string;
          /** @description Other names that people may type. */
          aliases?: string[];
          /** @description What it is, in a line. */
          description?: string;
          /** @description Its class of craft. */
          class?: string;
          /** @description The skill that pilots it, if not that of its class. */
          skill?: string;
          /** @description Its size. */
          scale?: number;
          /** @description The ground that it covers in a round at cruising speed, or dice under `moveInDice`. */
          move?: number | string;
          /** @description Its share of the Move of a team, while one draws it. */
          drawn?: number;
          /** @description What it resists damage with. */
          toughness: string;
          /** @description What is added to that. */
          armor?: string;
          /** @description What it adds to its pilot’s rolls. It may be negative. */
          maneuverability?: string;
          /** @description The dice to split among its quarters. */
          shields?: string;
          /** @description How many it carries, crew included. */
          seats?: number;
          /** @description How many it takes to run. */
          crew?: number;
          /** @description Whether those aboard are in full cover. */
          enclosed?: boolean;
          /** @description The rating of its interstellar drive. */
          drive?: number;
          /** @description What it adds to the rolls of its crew, by trait. */
          bonuses?: {
            [key: string]: string;
          };
          /** @description What is mounted on it. */
          weapons?: {
            /** @description What players see and type. */
            name: string;
            /** @description Other names that people may type. */
            aliases?: string[];
            /** @description The skill that wields it. */
            skill?: string;
            /** @description How far it reaches. */
            range?: {
              /** @description Where short range ends. */
              short: number;
              /** @description Where medium range ends. */
              medium: number;
              /** @description Where long range ends. */
              long: number;
            };
            /** @description Whether it strikes hand to hand. By default, if it has no range. */
            melee?: boolean;
            /** @description Whether armor resists it with its energy value. */
            energy?: boolean;
            /** @description The scale that it attacks at, if not its wielder’s. */
            scale?: number;
            /** @description Makes it an explosive: where each zone ends. */
            blast?: number[];
            /** @description Its damage, or the strength of a tractor beam. */
            damage: string;
            /** @description How many of them there are. */
            quantity?: number;
            /** @description Where it can fire; all round by default. */
            arcs?: ('fore' | 'aft' | 'port' | 'starboard')[];
            /** @description What it adds to the roll to hit. */
            fireControl?: string;
            /** @description What it adds to the target number. */
            difficulty?: number;
            /** @description It fires once in so many rounds; 1 by default. */
            every?: number;
            /** @description The shots that it has in one fight. */
            ammo?: number;
            /** @description Whether it takes hold of a vehicle, and does no damage. */
            tractor?: boolean;
          }[];
          /** @description The difficulty of the Funds roll that buys it. */
          price?: number;
          /** @description Its price in cash, in the game’s smallest coin. */
          cost?: number;
        };
      };
    };
    /** @description The whole document of a game. Its JSON Schema has the bounds of each field. */
    TypedRuleset: {
      /** @description The built-in game that this is, or that its house rules patch. It cannot be changed. */
      id: string;
      /** @description What the game is called. */
      name: string;
      /** @description The game in a sentence. */
      description: string;
      /** @description How dice are thrown and read. */
      dice: components['schemas']['RulesetDice'];
      /** @description What attributes and skills are measured in. Three pips always make a die. */
      ratings: components['schemas']['RulesetRatings'];
      /** @description The kinds of point that characters hold, by id. Each effect but `none` belongs to one kind at most. */
      points: components['schemas']['RulesetPoints'];
      /** @description The price of doing several things in a round. */
      extraActions: components['schemas']['RulesetExtraActions'];
      /** @description The purposes of the rolls that neither extra actions nor wounds reduce. */
      penaltyFree: string[];
      /** @description The named difficulties, by id. */
      ladder: components['schemas']['RulesetLadder'];
      /** @description What equal numbers mean. */
      ties: components['schemas']['RulesetTies'];
      /** @description How damage becomes wounds. */
      injury: components['schemas']['RulesetInjury'];
      /** @description The attributes that every character has. */
      attributes: components['schemas']['RulesetAttributes'];
      /** @description The listed skills. A sheet may add others under any attribute. */
      skills: components['schemas']['RulesetSkills'];
      /** @description Species, with their bounds. */
      species: components['schemas']['RulesetSpecies'];
      /** @description Sizes that a sheet may name in place of a scale. */
      sizes?: components['schemas']['RulesetSizes'];
      /** @description The plain numbers that a character has, and what each starts at. */
      stats: components['schemas']['RulesetStats'];
      /** @description Which trait serves which purpose. */
      purposes: components['schemas']['RulesetPurposes'];
      /** @description Gear that can be asked for by name. */
      gear: components['schemas']['RulesetGear'];
      /** @description How weapons and armor work. */
      equipment: components['schemas']['RulesetEquipment'];
      /** @description The budgets and bounds of a new character. */
      creation: components['schemas']['RulesetCreation'];
      /** @description How traits are raised. Nobody advances during a fight. */
      advancement: components['schemas']['RulesetAdvancement'];
      /** @description Medicine, rest and the roll against death. */
      healing: components['schemas']['RulesetHealing'];
      /** @description Characters that are ready to play. */
      templates: components['schemas']['RulesetTemplates'];
      /** @description The rules of a fight. */
      combat: components['schemas']['RulesetCombat'];
      /** @description Effects that can be given by name. */
      effects?: components['schemas']['RulesetEffects'];
      /** @description Harm that needs no roll to hit, by id. */
      hazards?: components['schemas']['RulesetHazards'];
      /** @description Breaking things. */
      objects?: components['schemas']['RulesetObjects'];
      /** @description The campaign’s own words for the labels of a stat block. The English ones are still read. The labels of an item’s details (`damage`, `range`, `ammo` and `armorValue`) are only read, and never written. */
      labels?: components['schemas']['RulesetLabels'];
      /** @description How each kind of option is priced: advantages, disadvantages, special abilities, perks. */
      optionKinds?: components['schemas']['RulesetOptionKinds'];
      /** @description The options that characters may have. */
      options?: components['schemas']['RulesetOptions'];
      /** @description The ways of casting, such as magic or miracles. */
      traditions?: components['schemas']['RulesetTraditions'];
      /** @description The powers that characters may know. */
      powers?: components['schemas']['RulesetPowers'];
      /** @description Circumstances that a check may name, by id. */
      situations?: components['schemas']['RulesetSituations'];
      /** @description The names of a success, by its margin. */
      degrees?: components['schemas']['RulesetDegrees'];
      /** @description A helper’s margin is divided by this, and rounded up; 2 by default. */
      helpDivisor?: number;
      /** @description Funds and cash. */
      money?: components['schemas']['RulesetMoney'];
      /** @description Vehicles, mounts and chases. A game without this has none. */
      vehicles?: components['schemas']['RulesetVehicles'];
    };
  };
  responses: {
    /** @description The request cannot be read. */
    Unreadable: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "type": "about:blank",
         *       "title": "Bad Request",
         *       "status": 400,
         *       "code": "answer-too-large",
         *       "detail": "The GraphQL answer grew too large. The mutations that had begun have been carried out",
         *       "errors": []
         *     }
         */
        'application/problem+json': components['schemas']['Problem'];
      };
    };
    /** @description The key is missing or wrong. */
    Unauthorized: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "type": "about:blank",
         *       "title": "Unauthorized",
         *       "status": 401,
         *       "code": "admin-key-required",
         *       "detail": "The operation needs the admin key",
         *       "errors": []
         *     }
         */
        'application/problem+json': components['schemas']['Problem'];
      };
    };
    /** @description This member may not do that. */
    Forbidden: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "type": "about:blank",
         *       "title": "Forbidden",
         *       "status": 403,
         *       "code": "admin-only",
         *       "detail": "Another key was sent where the admin key is needed",
         *       "errors": []
         *     }
         */
        'application/problem+json': components['schemas']['Problem'];
      };
    };
    /** @description Something that the request names is not in this campaign. */
    NotFound: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "type": "about:blank",
         *       "title": "Not Found",
         *       "status": 404,
         *       "code": "no-such-app",
         *       "detail": "No app has that id, or it is another app than the one that asks",
         *       "errors": []
         *     }
         */
        'application/problem+json': components['schemas']['Problem'];
      };
    };
    /** @description The state of play forbids it. */
    Conflict: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "type": "about:blank",
         *       "title": "Conflict",
         *       "status": 409,
         *       "code": "adventure-running",
         *       "detail": "An adventure has been started, and has not ended",
         *       "errors": []
         *     }
         */
        'application/problem+json': components['schemas']['Problem'];
      };
    };
    /** @description It has changed since the version in `If-Match`. */
    Stale: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "type": "about:blank",
         *       "title": "Precondition Failed",
         *       "status": 412,
         *       "code": "stale-version",
         *       "detail": "The version that the request names is not the current one",
         *       "errors": []
         *     }
         */
        'application/problem+json': components['schemas']['Problem'];
      };
    };
    /** @description The body is over 1 MiB. */
    TooLarge: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "type": "about:blank",
         *       "title": "Payload Too Large",
         *       "status": 413,
         *       "code": "body-too-large",
         *       "detail": "The body is over 1 MiB",
         *       "errors": []
         *     }
         */
        'application/problem+json': components['schemas']['Problem'];
      };
    };
    /** @description The body is not JSON. */
    NotJson: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "type": "about:blank",
         *       "title": "Unsupported Media Type",
         *       "status": 415,
         *       "code": "not-text",
         *       "detail": "The body of an import is a PDF, an archive or a form, or names an unknown charset",
         *       "errors": []
         *     }
         */
        'application/problem+json': components['schemas']['Problem'];
      };
    };
    /** @description A field is invalid, unknown or against the rules. `errors` lists each one. */
    Invalid: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "type": "about:blank",
         *       "title": "Unprocessable Entity",
         *       "status": 422,
         *       "code": "already-in-encounter",
         *       "detail": "The character is already in it, or is listed twice",
         *       "errors": []
         *     }
         */
        'application/problem+json': components['schemas']['Problem'];
      };
    };
    /** @description Too many requests. Wait for `Retry-After` seconds. */
    TooMany: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "type": "about:blank",
         *       "title": "Too Many Requests",
         *       "status": 429,
         *       "code": "campaign-busy",
         *       "detail": "The campaign, or an address without a key, has 512 commands or 1,024 other requests waiting, or one has waited 30 seconds",
         *       "errors": []
         *     }
         */
        'application/problem+json': components['schemas']['Problem'];
      };
    };
    /** @description The service is overloaded, or its database is away. Wait for `Retry-After` seconds. */
    Unavailable: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "type": "about:blank",
         *       "title": "Service Unavailable",
         *       "status": 503,
         *       "code": "database-unavailable",
         *       "detail": "The database cannot be reached, is read-only or is full. A write may have happened, so repeat it with its idempotency key",
         *       "errors": []
         *     }
         */
        'application/problem+json': components['schemas']['Problem'];
      };
    };
  };
  parameters: {
    /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
    ActAs: string;
    /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
    Campaign: string;
    /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
    IdempotencyKey: string;
    /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
    IfMatch: string;
    /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
    Prefer: string;
  };
  requestBodies: never;
  headers: {
    /** @description `return=minimal`, if the answer is the minimal one. */
    PreferenceApplied: string;
  };
  pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
  campaigns: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
        /** @description Only campaigns with this external id. */
        externalId?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CampaignPage'];
        };
      };
    };
  };
  createCampaign: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['NewCampaignInput'];
      };
    };
    responses: {
      /** @description It was already there. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['NewCampaign'];
        };
      };
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['NewCampaign'];
        };
      };
    };
  };
  me: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Me'];
        };
      };
    };
  };
  campaign: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Campaign'];
        };
      };
    };
  };
  deleteCampaign: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  updateCampaign: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CampaignChangesInput'];
      };
    };
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Campaign'];
        };
      };
    };
  };
  upgradeCampaign: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Campaign'];
        };
      };
    };
  };
  replaceGmKey: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /** @description The campaign’s id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['GmKey'];
        };
      };
    };
  };
  members: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
        /** @description Only the member with this external id. */
        externalId?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MemberPage'];
        };
      };
    };
  };
  addMember: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['NewMemberInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MemberWithKey'];
        };
      };
    };
  };
  findOrAddMember: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /**
         * @description Your app’s own id for them, such as a chat user’s.
         * @example chat:1002
         */
        externalId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['LinkedMemberInput'];
      };
    };
    responses: {
      /** @description It was already there. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MemberWithKey'];
        };
      };
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MemberWithKey'];
        };
      };
    };
  };
  member: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /**
         * @description The member’s id, external id or name.
         * @example Player one
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Member'];
        };
      };
    };
  };
  removeMember: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /**
         * @description The member’s id, external id or name.
         * @example Player one
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  updateMember: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /**
         * @description The member’s id, external id or name.
         * @example Player one
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['MemberChangesInput'];
      };
    };
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Member'];
        };
      };
    };
  };
  replaceKey: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /**
         * @description The member’s id, external id or name.
         * @example Player one
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['KeyOverlapInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MemberWithKey'];
        };
      };
    };
  };
  invitations: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['InvitationPage'];
        };
      };
    };
  };
  invite: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['NewInvitationInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Invitation'];
        };
      };
    };
  };
  withdrawInvitation: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /** @description The invitation’s id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  acceptInvitation: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /** @description The invitation’s `token`. */
        token: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['AcceptanceInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['InvitedMember'];
        };
      };
    };
  };
  characters: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
        /** @description Only those of this kind. One of `pc` or `npc`. */
        kind?: 'pc' | 'npc';
        /** @description Only those of this member: an id, a name or an external id. */
        owner?: string;
        /** @description Only those with this name, in any letter case and spacing. */
        name?: string;
        /** @description Only the one with this external id. */
        externalId?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CharacterPage'];
        };
      };
    };
  };
  createCharacter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CharacterInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ChangedCharacter'];
        };
      };
    };
  };
  validateCharacter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CharacterDraftInput'];
      };
    };
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CharacterReview'];
        };
      };
    };
  };
  importCharacters: {
    parameters: {
      query?: {
        /** @description Only show what would be made. The answer is then 200, and its ids name nothing. A dry run rolls no Body Points, and does not check that the campaign has room. */
        dryRun?: boolean;
        /** @description What all of them are. By default what the source says, or else `npc`. One of `pc` or `npc`. */
        kind?: 'pc' | 'npc';
        /** @description The member who plays them, by id, external id or name. */
        owner?: string;
        /** @description Whether every member may read their sheets. */
        open?: boolean;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ImportInput'];
      };
    };
    responses: {
      /** @description What a dry run would make. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Import'];
        };
      };
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Import'];
        };
      };
    };
  };
  templates: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
        /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
        ruleset?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TemplatePage'];
        };
      };
    };
  };
  character: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Character'];
        };
      };
    };
  };
  deleteCharacter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  updateCharacter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CharacterChangesInput'];
      };
    };
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ChangedCharacter'];
        };
      };
    };
  };
  checkCharacter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CharacterCheckInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CharacterCheck'];
        };
      };
    };
  };
  damageCharacter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CharacterDamageInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CharacterDamage'];
        };
      };
    };
  };
  healCharacter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['HealInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Healing'];
        };
      };
    };
  };
  restCharacter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RestInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CharacterDeed'];
        };
      };
    };
  };
  spendPoints: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SpendInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CharacterDeed'];
        };
      };
    };
  };
  equipGear: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['EquipInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CharacterDeed'];
        };
      };
    };
  };
  rulesets: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RulesetSummaryPage'];
        };
      };
    };
  };
  rulesetSchema: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/schema+json': string;
        };
      };
    };
  };
  ruleset: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /**
         * @description The game’s id.
         * @example classic
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Ruleset'];
        };
      };
    };
  };
  campaignRuleset: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Ruleset'];
        };
      };
    };
  };
  validateHouseRules: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['HouseRulesInput'];
      };
    };
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Ruleset'];
        };
      };
    };
  };
  exportCharacter: {
    parameters: {
      query?: {
        /** @description Only `json`, the default, keeps the whole sheet. `text` and `stat-block` are the same. One of `text`, `stat-block`, `markdown` or `json`. */
        format?: 'text' | 'stat-block' | 'markdown' | 'json';
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': string;
          'text/plain': string;
          'text/markdown': string;
        };
      };
    };
  };
  exportRoster: {
    parameters: {
      query?: {
        /** @description `csv` by default. One of `csv`, `tsv` or `markdown`. */
        format?: 'csv' | 'tsv' | 'markdown';
        /** @description Only those of this kind. One of `pc` or `npc`. */
        kind?: 'pc' | 'npc';
        /** @description Only those of this member: an id, a name or an external id. */
        owner?: string;
        /** @description Leaves out this many of the oldest, for a roster in parts. */
        skip?: number;
        /** @description The most rows, for a roster in parts. */
        limit?: number;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/csv': string;
          'text/tab-separated-values': string;
          'text/markdown': string;
        };
      };
    };
  };
  encounters: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
        /** @description Only those with this status. One of `preparing`, `running` or `ended`. */
        status?: 'preparing' | 'running' | 'ended';
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['EncounterPage'];
        };
      };
    };
  };
  createEncounter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['NewEncounterInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Encounter'];
        };
      };
    };
  };
  encounter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Encounter'];
        };
      };
    };
  };
  deleteEncounter: {
    parameters: {
      query?: {
        /** @description Deletes the copies that were made for it, unless a player or another unfinished encounter has them. */
        removeCopies?: boolean;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  updateEncounter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['EncounterChangesInput'];
      };
    };
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Encounter'];
        };
      };
    };
  };
  startEncounter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['StartInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  declare: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['DeclareInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  attack: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['AttackInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  respond: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RespondInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  cast: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CastInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  defend: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['DefendInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  move: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['MoveInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  drive: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['DriveInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  ram: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RamInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  setShields: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ShieldsInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  chase: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChaseInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  board: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['BoardInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  disembark: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['DisembarkInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  reload: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ReloadInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  act: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ActInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  delay: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['DelayInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  trigger: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['TriggerInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  endTurn: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['EndTurnInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  combineAttacks: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CombineInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  spendInFight: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['FightSpendInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  harm: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['HarmInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  joinEncounter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['JoinInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  leaveEncounter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CombatantInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  adjust: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['AdjustInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  undo: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  endEncounter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['EndInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  doMove: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['DoInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandResult'];
        };
      };
    };
  };
  addEffect: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['AddEffectInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['EffectGiven'];
        };
      };
    };
  };
  endEffect: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
        /**
         * @description The effect’s id or name.
         * @example Blessing
         */
        effect: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CharacterDeed'];
        };
      };
    };
  };
  useOption: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['UseOptionInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CharacterDeed'];
        };
      };
    };
  };
  castPower: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CharacterCastInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Casting'];
        };
      };
    };
  };
  designPower: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['DesignInput'];
      };
    };
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DesignedPower'];
        };
      };
    };
  };
  vehicles: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
        /** @description Only those of this member: an id, a name or an external id. */
        owner?: string;
        /** @description Only those with this name, in any letter case and spacing. */
        name?: string;
        /** @description Only the one with this external id. */
        externalId?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VehiclePage'];
        };
      };
    };
  };
  createVehicle: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VehicleInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Vehicle'];
        };
      };
    };
  };
  vehicleTemplates: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
        /** @description Only those with this in a name, in any letter case and spacing. */
        search?: string;
        /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
        ruleset?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VehicleTemplatePage'];
        };
      };
    };
  };
  vehicle: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The vehicle’s id, name or external id.
         * @example Runabout
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Vehicle'];
        };
      };
    };
  };
  deleteVehicle: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
      };
      path: {
        /**
         * @description The vehicle’s id, name or external id.
         * @example Runabout
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  updateVehicle: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The vehicle’s id, name or external id.
         * @example Runabout
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VehicleChangesInput'];
      };
    };
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Vehicle'];
        };
      };
    };
  };
  damageVehicle: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The vehicle’s id, name or external id.
         * @example Runabout
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VehicleDamageInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VehicleDamage'];
        };
      };
    };
  };
  repairVehicle: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The vehicle’s id, name or external id.
         * @example Runabout
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['RepairInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Repair'];
        };
      };
    };
  };
  jumpVehicle: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The vehicle’s id, name or external id.
         * @example Runabout
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['JumpInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Jump'];
        };
      };
    };
  };
  addVehicleEffect: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The vehicle’s id, name or external id.
         * @example Runabout
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['AddEffectInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VehicleEffectGiven'];
        };
      };
    };
  };
  endVehicleEffect: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The vehicle’s id, name or external id.
         * @example Runabout
         */
        id: string;
        /**
         * @description The effect’s id or name.
         * @example Tuned
         */
        effect: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VehicleDeed'];
        };
      };
    };
  };
  importVehicles: {
    parameters: {
      query?: {
        /** @description Only show what would be made. The answer is then 200, and its ids name nothing. */
        dryRun?: boolean;
        /** @description The member who owns them, by id, external id or name. */
        owner?: string;
        /** @description Whether every member may read their sheets. */
        open?: boolean;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VehicleImportInput'];
      };
    };
    responses: {
      /** @description What a dry run would make. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VehicleImport'];
        };
      };
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VehicleImport'];
        };
      };
    };
  };
  exportVehicle: {
    parameters: {
      query?: {
        /** @description Only `json`, the default, keeps everything. `text` and `stat-block` are the same. One of `json`, `text`, `stat-block` or `foundry`. */
        format?: 'json' | 'text' | 'stat-block' | 'foundry';
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /**
         * @description The vehicle’s id, name or external id.
         * @example Runabout
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': string;
          'text/plain': string;
        };
      };
    };
  };
  passTime: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['TimeInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TimePassed'];
        };
      };
    };
  };
  groupCheck: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['GroupCheckInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['GroupCheck'];
        };
      };
    };
  };
  buyGear: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['PurchaseInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Purchase'];
        };
      };
    };
  };
  giveGift: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['GiftInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CharacterDeed'];
        };
      };
    };
  };
  startAdventure: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['StartAdventureInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Adventure'];
        };
      };
    };
  };
  endAdventure: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['EndAdventureInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Adventure'];
        };
      };
    };
  };
  options: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
        /** @description Only those with this in a name, in any letter case and spacing. */
        search?: string;
        /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
        ruleset?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ListedOptionPage'];
        };
      };
    };
  };
  powers: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
        /** @description Only those with this in a name, in any letter case and spacing. */
        search?: string;
        /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
        ruleset?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ListedPowerPage'];
        };
      };
    };
  };
  effects: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
        /** @description Only those with this in a name, in any letter case and spacing. */
        search?: string;
        /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
        ruleset?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ListedEffectPage'];
        };
      };
    };
  };
  gear: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
        /** @description Only those with this in a name, in any letter case and spacing. */
        search?: string;
        /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
        ruleset?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['GearPage'];
        };
      };
    };
  };
  traits: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
        /** @description Only those with this in a name, in any letter case and spacing. */
        search?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RatedTraitPage'];
        };
      };
    };
  };
  rolls: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
        /** @description Only those sent by this member: an id, an external id or a name. */
        member?: string;
        /** @description Only those from this character’s sheet: an id, a name or an external id. */
        character?: string;
        /** @description Only those of this encounter: an id, or `current`. */
        encounter?: string;
        /** @description Only those with this label, in any letter case and spacing. */
        label?: string;
        /** @description Only those made at or after this time. */
        from?: string;
        /** @description Only those made at or before this time. */
        to?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RollPage'];
        };
      };
    };
  };
  roll: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RollInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Roll'];
        };
      };
    };
  };
  rollBatch: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RollBatchInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RollBatch'];
        };
      };
    };
  };
  amendRoll: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /** @description The `id` of a roll. */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['AmendInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Roll'];
        };
      };
    };
  };
  parseDice: {
    parameters: {
      query: {
        /** @description Dice as people type them, such as `4D+2`, `4D+2 dodge` or `2d10+3`. */
        dice: string;
        /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
        ruleset?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ParsedDice'];
        };
      };
    };
  };
  rollById: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /** @description The `id` of a roll. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Roll'];
        };
      };
    };
  };
  check: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CheckInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Check'];
        };
      };
    };
  };
  contest: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ContestInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Contest'];
        };
      };
    };
  };
  damage: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['DamageInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Damage'];
        };
      };
    };
  };
  awardPoints: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['AwardInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CharacterDeed'];
        };
      };
    };
  };
  advancementOptions: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AdvancementOptionPage'];
        };
      };
    };
  };
  advancements: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AdvancementPage'];
        };
      };
    };
  };
  advanceCharacter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['AdvanceInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Advanced'];
        };
      };
    };
  };
  buyOption: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['BuyOptionInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Trained'];
        };
      };
    };
  };
  learnPower: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
        /** @description The `ETag` or `version` last seen. If the thing has changed since, nothing is done. */
        'If-Match'?: components['parameters']['IfMatch'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The character’s id, name or external id.
         * @example Kestrel
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['LearnPowerInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Trained'];
        };
      };
    };
  };
  logEntries: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
        /** @description Which come first; `oldest` by default. One of `oldest` or `newest`. */
        order?: 'oldest' | 'newest';
        /** @description Only entries after this index, such as the last that you have seen. */
        after?: number;
        /** @description Only what this member sent, by id, external id or name. */
        member?: string;
        /** @description Only the entries of this encounter, by id or as `current`. */
        encounter?: string;
        /** @description Only entries of this kind. Those hidden from you are left out. */
        kind?: string;
        /** @description Only entries from this moment on. */
        from?: string;
        /** @description Only entries up to this moment. */
        to?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LogEntryPage'];
        };
      };
    };
  };
  logEntry: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The entry’s place in the log, from 0.
         * @example 0
         */
        index: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LogEntry'];
        };
      };
    };
  };
  commitment: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Commitment'];
        };
      };
    };
  };
  checkpoint: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Checkpoint'];
        };
      };
    };
  };
  consistency: {
    parameters: {
      query: {
        /** @description The size of the older checkpoint. */
        from: number;
        /** @description The size of the newer one; the whole log by default. */
        to?: number;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Consistency'];
        };
      };
    };
  };
  exportLog: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/x-ndjson': string;
        };
      };
    };
  };
  statistics: {
    parameters: {
      query?: {
        /** @description Only this member’s dice, by id, external id or name. */
        member?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Statistics'];
        };
      };
    };
  };
  revealRoll: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /** @description The roll’s id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Revealed'];
        };
      };
    };
  };
  revealEntry: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /**
         * @description The entry’s place in the log, from 0.
         * @example 0
         */
        index: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Revealed'];
        };
      };
    };
  };
  revealEncounter: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current`.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Revealed'];
        };
      };
    };
  };
  revealLog: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Revealed'];
        };
      };
    };
  };
  rollReceipt: {
    parameters: {
      query?: {
        /** @description The size of an older checkpoint, to add the proof that `verify --since` needs. */
        since?: number;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /** @description The roll’s id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Receipt'];
        };
      };
    };
  };
  rollVerification: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /** @description The roll’s id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Verification'];
        };
      };
    };
  };
  shareRoll: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /** @description The roll’s id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Share'];
        };
      };
    };
  };
  entryReceipt: {
    parameters: {
      query?: {
        /** @description The size of an older checkpoint, to add the proof that `verify --since` needs. */
        since?: number;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /**
         * @description The entry’s place in the log, from 0.
         * @example 0
         */
        index: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Receipt'];
        };
      };
    };
  };
  entryVerification: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /**
         * @description The entry’s place in the log, from 0.
         * @example 0
         */
        index: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Verification'];
        };
      };
    };
  };
  shareEntry: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /**
         * @description The entry’s place in the log, from 0.
         * @example 0
         */
        index: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Share'];
        };
      };
    };
  };
  sharedReceipt: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /** @description The `token` of a share link. */
        token: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Receipt'];
        };
      };
    };
  };
  events: {
    parameters: {
      query?: {
        /** @description The last index that you have seen, or -1 for the whole log. By default the stream starts now. */
        after?: number;
        /** @description Only the entries of this encounter, by id or as `current`. */
        encounter?: string;
      };
      header?: {
        /** @description The last index that you have seen. It wins over `after`. */
        'Last-Event-ID'?: string;
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/event-stream': string;
        };
      };
    };
  };
  eventTicket: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['EventTicket'];
        };
      };
    };
  };
  eventsByTicket: {
    parameters: {
      query?: {
        /** @description The last index that you have seen, or -1 for the whole log. By default the stream starts now. */
        after?: number;
        /** @description Only the entries of this encounter, by id or as `current`. */
        encounter?: string;
      };
      header?: {
        /** @description The last index that you have seen. It wins over `after`. */
        'Last-Event-ID'?: string;
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /** @description From POST /v1/events/tickets. */
        ticket: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/event-stream': string;
        };
      };
    };
  };
  backUpCampaign: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/gzip': string;
        };
      };
    };
  };
  webhooks: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WebhookPage'];
        };
      };
    };
  };
  createWebhook: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['NewWebhookInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WebhookWithSecret'];
        };
      };
    };
  };
  webhook: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path: {
        /** @description The webhook’s id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Webhook'];
        };
      };
    };
  };
  deleteWebhook: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /** @description The webhook’s id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  resumeWebhook: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /** @description The webhook’s id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['ResumeWebhookInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Webhook'];
        };
      };
    };
  };
  odds: {
    parameters: {
      query?: {
        /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
        ruleset?: string;
        /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
        purpose?: string;
        /** @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`. */
        wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
        /** @description Bonuses and penalties. The JSON text of a list of `ModifierInput`. */
        modifiers?: components['schemas']['ModifierInput'][];
        /** @description All the actions of this round. Each after the first takes a die off. */
        actions?: number;
        /** @description Points spent on one more die each. */
        characterPoints?: number;
        /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
        fatePoint?: boolean;
        /** @description Points spent on a flat bonus each, in a game that has them. */
        heroPoints?: number;
        /** @description In place of `dice`: the character who rolls, with its wounds, effects and gear. */
        character?: string;
        /** @description What that character rolls. */
        trait?: string;
        /** @description Places a skill that the game does not list, or tells two of one name apart. */
        attribute?: string;
        /** @description The attribute that the skill’s own dice are added to, in place of its usual one. */
        basedOn?: string;
        /** @description Any of the ruleset’s `situations`, such as `hostile`. Two of one `group` do not mix. */
        situations?: string[];
        /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
        using?: string[];
        /** @description Dice as people type them, such as `4D+2`, `4D+2 dodge` or `2d10+3`. */
        dice?: string;
        /** @description A number, or a name on the game’s ladder. */
        difficulty?: number | string;
        /** @description What the roll is called in `text`. */
        label?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Odds'];
        };
      };
    };
  };
  askOdds: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['OddsInput'];
      };
    };
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Odds'];
        };
      };
    };
  };
  contestOdds: {
    parameters: {
      query?: {
        /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
        ruleset?: string;
        /** @description What a wild 1 does in both rolls, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`. */
        wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
        /** @description The first party’s dice, or the JSON of `firstSheet`. */
        first?: string;
        /** @description The second party’s dice, or the JSON of `secondSheet`. */
        second?: string;
        /** @description In place of `first`: a `character` and a `trait`. The JSON text of `SheetRollInput`. */
        firstSheet?: {
          /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
          purpose?: string;
          /**
           * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
           * @enum {string}
           */
          wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
          /** @description Bonuses and penalties. */
          modifiers?: components['schemas']['ModifierInput'][];
          /** @description All the actions of this round. Each after the first takes a die off. */
          actions?: number;
          /** @description Points spent on one more die each. */
          characterPoints?: number;
          /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
          fatePoint?: boolean;
          /** @description Points spent on a flat bonus each, in a game that has them. */
          heroPoints?: number;
          /** @description In place of `dice`: the character who rolls, with its wounds, effects and gear. */
          character?: string;
          /** @description What that character rolls. */
          trait?: string;
          /** @description Places a skill that the game does not list, or tells two of one name apart. */
          attribute?: string;
          /** @description The attribute that the skill’s own dice are added to, in place of its usual one. */
          basedOn?: string;
          /** @description Any of the ruleset’s `situations`, such as `hostile`. Two of one `group` do not mix. */
          situations?: string[];
          /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
          using?: string[];
        };
        /** @description In place of `second`: a `character` and a `trait`. The JSON text of `SheetRollInput`. */
        secondSheet?: {
          /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
          purpose?: string;
          /**
           * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
           * @enum {string}
           */
          wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
          /** @description Bonuses and penalties. */
          modifiers?: components['schemas']['ModifierInput'][];
          /** @description All the actions of this round. Each after the first takes a die off. */
          actions?: number;
          /** @description Points spent on one more die each. */
          characterPoints?: number;
          /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
          fatePoint?: boolean;
          /** @description Points spent on a flat bonus each, in a game that has them. */
          heroPoints?: number;
          /** @description In place of `dice`: the character who rolls, with its wounds, effects and gear. */
          character?: string;
          /** @description What that character rolls. */
          trait?: string;
          /** @description Places a skill that the game does not list, or tells two of one name apart. */
          attribute?: string;
          /** @description The attribute that the skill’s own dice are added to, in place of its usual one. */
          basedOn?: string;
          /** @description Any of the ruleset’s `situations`, such as `hostile`. Two of one `group` do not mix. */
          situations?: string[];
          /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
          using?: string[];
        };
        /** @description Points, actions and modifiers for the first party. The JSON text of `RollOptionsInput`. */
        firstOptions?: {
          /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
          purpose?: string;
          /**
           * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
           * @enum {string}
           */
          wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
          /** @description Bonuses and penalties. */
          modifiers?: components['schemas']['ModifierInput'][];
          /** @description All the actions of this round. Each after the first takes a die off. */
          actions?: number;
          /** @description Points spent on one more die each. */
          characterPoints?: number;
          /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
          fatePoint?: boolean;
          /** @description Points spent on a flat bonus each, in a game that has them. */
          heroPoints?: number;
        };
        /** @description Points, actions and modifiers for the second party. The JSON text of `RollOptionsInput`. */
        secondOptions?: {
          /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
          purpose?: string;
          /**
           * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
           * @enum {string}
           */
          wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
          /** @description Bonuses and penalties. */
          modifiers?: components['schemas']['ModifierInput'][];
          /** @description All the actions of this round. Each after the first takes a die off. */
          actions?: number;
          /** @description Points spent on one more die each. */
          characterPoints?: number;
          /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
          fatePoint?: boolean;
          /** @description Points spent on a flat bonus each, in a game that has them. */
          heroPoints?: number;
        };
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContestOdds'];
        };
      };
    };
  };
  askContestOdds: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ContestOddsInput'];
      };
    };
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContestOdds'];
        };
      };
    };
  };
  damageOdds: {
    parameters: {
      query?: {
        /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
        ruleset?: string;
        /** @description What a wild 1 does in both rolls, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`. */
        wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
        /** @description The damage dice. A number alone is a total, unless the game’s ratings are numbers. */
        damage?: string;
        /** @description The resistance dice, or a number for flat armor. Nothing resists by default. */
        resistance?: string;
        /** @description Damage that is already known, in place of `damage`. */
        damageTotal?: number;
        /** @description A resistance that is already known, in place of `resistance`. */
        resistanceTotal?: number;
        /** @description Points, actions and modifiers for the damage. The JSON text of `RollOptionsInput`. */
        damageOptions?: {
          /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
          purpose?: string;
          /**
           * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
           * @enum {string}
           */
          wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
          /** @description Bonuses and penalties. */
          modifiers?: components['schemas']['ModifierInput'][];
          /** @description All the actions of this round. Each after the first takes a die off. */
          actions?: number;
          /** @description Points spent on one more die each. */
          characterPoints?: number;
          /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
          fatePoint?: boolean;
          /** @description Points spent on a flat bonus each, in a game that has them. */
          heroPoints?: number;
        };
        /** @description Points, actions and modifiers for the resistance. The JSON text of `RollOptionsInput`. */
        resistanceOptions?: {
          /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
          purpose?: string;
          /**
           * @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`.
           * @enum {string}
           */
          wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
          /** @description Bonuses and penalties. */
          modifiers?: components['schemas']['ModifierInput'][];
          /** @description All the actions of this round. Each after the first takes a die off. */
          actions?: number;
          /** @description Points spent on one more die each. */
          characterPoints?: number;
          /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
          fatePoint?: boolean;
          /** @description Points spent on a flat bonus each, in a game that has them. */
          heroPoints?: number;
        };
        /** @description The target’s level before the blow. */
        wound?: string;
        /** @description Whether it is a stun weapon. */
        stun?: boolean;
        /** @description The target’s hit points or Body Points before the blow. */
        hitPoints?: number;
        /** @description Their maximum. By default `hitPoints`. */
        maxHitPoints?: number;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DamageOdds'];
        };
      };
    };
  };
  askDamageOdds: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['DamageOddsInput'];
      };
    };
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DamageOdds'];
        };
      };
    };
  };
  oddsChart: {
    parameters: {
      query: {
        /** @description A built-in game. By default the campaign’s, with its house rules, or `classic` without a key. */
        ruleset?: string;
        /** @description What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`. */
        purpose?: string;
        /** @description What a wild 1 does, in place of the game’s own rule. One of `confirm`, `cancel`, `complicate`, `ignore`, `lose-success`, `zero` or `none`. */
        wildDie?: 'confirm' | 'cancel' | 'complicate' | 'ignore' | 'lose-success' | 'zero' | 'none';
        /** @description Bonuses and penalties. The JSON text of a list of `ModifierInput`. */
        modifiers?: components['schemas']['ModifierInput'][];
        /** @description All the actions of this round. Each after the first takes a die off. */
        actions?: number;
        /** @description Points spent on one more die each. */
        characterPoints?: number;
        /** @description Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points. */
        fatePoint?: boolean;
        /** @description Points spent on a flat bonus each, in a game that has them. */
        heroPoints?: number;
        /** @description A pool, with a label if you like: `4D+2 dodge`. Repeat it for each one. */
        dice: string[];
        /** @description The difficulty to mark. */
        difficulty?: number | string;
        /** @description By default the picture follows the reader’s preference. One of `auto`, `light` or `dark`. */
        theme?: 'auto' | 'light' | 'dark';
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'image/svg+xml': string;
        };
      };
    };
  };
  askOddsChart: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChartInput'];
      };
    };
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'image/svg+xml': string;
        };
      };
    };
  };
  attackOdds: {
    parameters: {
      query: {
        /** @description Points spent beforehand, on one more die each. */
        characterPoints?: number;
        /** @description Spends the point that doubles the rating. */
        fatePoint?: boolean;
        /** @description Points spent on a flat bonus each, in a game that has them. */
        heroPoints?: number;
        /** @description The character’s options to switch on for this roll, by name, such as `Infravision`. */
        using?: string[];
        /** @description Bonuses and penalties beyond those of the rules. The JSON text of a list of `ModifierInput`. */
        modifiers?: components['schemas']['ModifierInput'][];
        /** @description An id or a name. By default, the active combatant. */
        attacker?: string;
        /** @description From the attacker’s gear, or `unarmed`. By default, the one in hand. A gunner or a pilot may name a mounted one, and has the first that is ready by default. */
        weapon?: string;
        /** @description By default `melee` for a hand weapon, and otherwise `short`. One of `melee`, `point-blank`, `short`, `medium` or `long`. */
        range?: 'melee' | 'point-blank' | 'short' | 'medium' | 'long';
        /** @description In place of `range`: how far away the target is. Beyond the weapon’s reach it is refused. */
        distance?: number;
        /** @description Cover or poor light, as a percentage below 100. It counts as the game’s highest step that it reaches. */
        cover?: number;
        /** @description The quarter of a ship that is hit: `fore`, `aft`, `port` or `starboard`. By default the fore, or as a chase has it. */
        arc?: string;
        /** @description The quarter in which the target lies from a mounted weapon, which must be able to fire there. */
        bearing?: string;
        /** @description How many of a mounted weapon’s guns fire as one, in a game that links them. */
        guns?: number;
        /** @description The target’s defense, from whoever commands it: `dodge`, `parry`, `block`, `full-dodge`, `full-block`, `spell` or `none`. One that already stands is not rolled again. */
        defense?: string;
        /** @description Of a spell defense: what the caster must roll, and what comes off the damage. */
        difficulty?: number | string;
        /** @description What to roll, in place of the weapon’s usual skill. A player may name only a specialization, or a free-form skill under the same attribute. */
        trait?: string;
        /** @description Throws a weapon that could be shot, or throws one from close by. A hand weapon at range is thrown anyway. */
        thrown?: boolean;
        /** @description Takes the whole turn, for an easier hit and more damage. */
        allOut?: boolean;
        /** @description Where to hit, such as `head` or `leg`. */
        calledShot?: string;
        /** @description From the game’s `combat.attackOptions`, such as `trip` or `full-auto`. Two of one `group` do not mix. */
        options?: string[];
        /** @description Sets a weapon with `stunSetting` to stun. A change of setting takes one more action. */
        stun?: boolean;
        /** @description Bonuses and penalties to the damage. The JSON text of a list of `ModifierInput`. */
        damageModifiers?: components['schemas']['ModifierInput'][];
        /** @description From whoever commands the target: spends its fate point on the resistance, if it is hit. */
        resistanceFatePoint?: boolean;
        /** @description Spends luck to succeed without rolling. */
        luck?: boolean;
        /** @description An id or a name. */
        target: string;
        /** @description As if the attacker had declared this many actions. */
        actions?: number;
        /** @description Points that the target spends on its `defense`. */
        defenseCharacterPoints?: number;
        /** @description Whether the target doubles its `defense`. */
        defenseFatePoint?: boolean;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AttackOdds'];
        };
      };
    };
  };
  askAttackOdds: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path: {
        /**
         * @description The encounter’s id, or `current` for the only unfinished one. A draft is `current` only while there is no other.
         * @example current
         */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['AttackOddsInput'];
      };
    };
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AttackOdds'];
        };
      };
    };
  };
  simulate: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`. */
        Prefer?: components['parameters']['Prefer'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SimulationInput'];
      };
    };
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          'Preference-Applied': components['headers']['PreferenceApplied'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Simulation'];
        };
      };
    };
  };
  chat: {
    parameters: {
      query?: never;
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChatInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ChatAnswer'];
        };
      };
    };
  };
  chatSuggestions: {
    parameters: {
      query?: {
        /** @description What has been typed so far. */
        line?: string;
      };
      header?: {
        /** @description With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id. */
        'Act-As'?: components['parameters']['ActAs'];
        /** @description With an app’s key: the id or external id of one of the app’s campaigns. */
        Campaign?: components['parameters']['Campaign'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ChatSuggestions'];
        };
      };
    };
  };
  apps: {
    parameters: {
      query?: {
        /** @description How many to give at most; 50 by default. */
        limit?: number;
        /** @description Where the page before this one ended. */
        cursor?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AppPage'];
        };
      };
    };
  };
  createApp: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['NewAppInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AppWithKey'];
        };
      };
    };
  };
  replaceAppKey: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /** @description The app’s id, or `me` with its own key. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['KeyOverlapInput'];
      };
    };
    responses: {
      /** @description Done, and committed to the log. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AppWithKey'];
        };
      };
    };
  };
  deleteApp: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /** @description The app’s id, or `me` with its own key. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  metrics: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The answer. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/plain': string;
        };
      };
    };
  };
  deleteCampaignById: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes it safe to send again: for 24 hours the same request gets the first result. */
        'Idempotency-Key'?: components['parameters']['IdempotencyKey'];
      };
      path: {
        /** @description The campaign’s id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Done. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
}
