/**
 * Swagger UI opens with this text. Each of its links opens an operation, with the example that the link's title names.
 * The page's script, in `src/web/home`, follows the answers and says which step comes next.
 */
export const TOUR = `Dice, characters and fights for the D6 family of games, with a log that any player can verify.
The easier way to play is at [/table](/table), which needs no JSON.

### A first fight

Open each step and press **Execute**. The examples work as they are, and this page passes the key and the ids along.

1. [Create a campaign](#/Campaign/createCampaign), in any game on the list of examples. Save its \`gmKey\`, which is shown only once.
2. [Create Kestrel](#/Characters/createCharacter "A player character") and [the Bandit](#/Characters/createCharacter "A foe from a template").
3. [Create an encounter](#/Encounters/createEncounter "A game master alone") and [start it](#/Encounters/startEncounter "Kestrel goes first").
4. [Attack the Bandit](#/Encounters/attack "With the weapon in hand"), then [end the turn](#/Encounters/endTurn "Pass the turn on"). The \`text\` of each answer tells what happened.
5. If the Bandit still stands, [strike back](#/Encounters/attack "The Bandit strikes back, on its turn") and [end the round](#/Encounters/endTurn "Pass the turn on").
6. [Verify the last roll](#/Audit/rollVerification).

Players get keys from [Add a member](#/Campaign/addMember).
The same operations are in [GraphiQL](/graphiql), and players check their receipts at [/verify](/verify).`;
