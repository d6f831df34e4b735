/** Swagger UI opens with this text. Each of its links opens an operation. */
export const TOUR = `Dice, characters and fights for the D6 family of games, with a log that any player can verify.

### A first fight

Open each step and press **Execute**. The examples work as they are.

1. [Create a campaign](#/Campaign/createCampaign). Copy \`gmKey\` from the answer, press **Authorize** below, and paste it. This page remembers it.
2. [Create a character](#/Characters/createCharacter) twice: Kestrel, and then, from the list of examples, *A foe from a template*.
3. [Create an encounter](#/Encounters/createEncounter) and [start it](#/Encounters/startEncounter).
4. [Attack](#/Encounters/attack), then [end the turn](#/Encounters/endTurn). The \`text\` of each answer tells what happened.
5. Copy the \`id\` of any roll into [Verify a roll](#/Audit/rollVerification).

For another game, pick the examples that begin with its name. Players get keys from [Add a member](#/Campaign/addMember).
The same operations are in [GraphiQL](/graphiql), and players check their receipts at [/verify](/verify).`;
